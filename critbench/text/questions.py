"""The questions that a reply really asks of the client."""

import re

from critbench.text.document import Document, Sentence, per_document
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import marked_roles, role_of_label, roles

_ASKS = ENGLISH.cues("asks")
_OPENING = ENGLISH.cues("question_opening")
_ASKS_FOR_LIST = ENGLISH.cues("asks_for_list")
_CLOSING = ENGLISH.cues("closing")
_TOPIC = ENGLISH.cues("brief_topic")
_EXPLAINS = ENGLISH.cues("explains_a_question")
_ANSWERS = ENGLISH.cues("answers_a_question")
_OF_OTHERS = ENGLISH.cues("over_other_questions")
_COMPLETES = ENGLISH.cues("completes_a_question")
_SEEKS = ENGLISH.cues("seeks_an_answer")
_MARK = re.compile(r"\?(?!\w)[\W\d]*(?:\([^()]*\)\W*)?$")
_CLIENT = frozenset(("you", "your", "you'r", "you'v", "you'd"))


@per_document
def clarifying_questions(document: Document) -> list[Sentence]:
    """Requests for information, with or without a question mark. Offers and lines of copy are left out."""
    asked = [sentence for sentence in document.sentences if _clarifies(document, sentence)]
    kept = [each for each in asked if not _answers_itself(document, each)]
    # A writer who has answered one question, and leaves none open, is answering them all.
    rhetorical = len(kept) < len(asked) and not any(
        is_left_open(document, each) or not _CLIENT.isdisjoint(each.stems) for each in kept
    )
    return [] if rhetorical else kept


def is_left_open(document: Document, question: Sentence) -> bool:
    """Whether nothing after a question could be the writer's own answer to it."""
    return _sequel(document, question) is None


def is_marked(sentence: Sentence) -> bool:
    """Whether it ends in a question mark, perhaps before an emoji or an aside."""
    return "?" in sentence.folded and bool(_MARK.search(sentence.folded))


def _is_listed_as_needed(sentence: Sentence) -> bool:
    block = sentence.block
    lead = block.parent
    if lead and lead.kind == "row":
        return bool(_ASKS_FOR_LIST.search(lead.text[:200].lower()))
    if lead is None or lead.kind == "item" or not lead.sentences or not (block.kind == "item" or block.label):
        return False
    return bool(_ASKS_FOR_LIST.search(lead.sentences[-1]))


def _clarifies(document: Document, sentence: Sentence) -> bool:
    block, marked, listed = sentence.block, is_marked(sentence), _is_listed_as_needed(sentence)
    if listed and not marked:
        return sentence is block.sentences[0] and "?" not in block.text
    if block.leads_in and sentence is block.sentences[-1]:
        return False
    body = sentence.folded[max(block.body_start - sentence.start, 0) :]
    if not (marked or _ASKS.search(sentence) or (sentence.last - sentence.first > 3 and _OPENING.search(body))):
        return False
    if listed:
        return True
    if document.quotation_at(sentence.start + sentence.folded.rfind("?") if marked else sentence.start + 1):
        return False
    if block.parent and block.parent.leads_in and _OF_OTHERS.search(block.parent.sentences[-1]):
        return False
    if _CLOSING.search(body):
        return False
    on_topic = bool(_TOPIC.search(sentence))
    if not (marked or on_topic or _SEEKS.search(sentence)):
        return False
    if marked_roles(document)[sentence.index] == "copy":
        # "Email:" or "Message:" may only name the topic of a question.
        under_a_topic = block.kind == "item" and role_of_label(block.label) is None and not block.quoted
        return on_topic and (under_a_topic or roles(document)[sentence.index] == "talk")
    least = 4 if block.kind == "heading" else 2 if sentence.folded.startswith(("wh", "how")) else 3
    return on_topic or sentence.last - sentence.first >= least


def _sequel(document: Document, question: Sentence) -> Sentence | None:
    """The statement that comes straight after a question, unless it says why or how to answer."""
    if not is_marked(question) or question.index + 1 == len(document.sentences):
        return None
    following, block = document.sentences[question.index + 1], question.block
    if following.block is not block and (following.block.parent is not block or block.kind == "row"):
        return None
    if _ANSWERS.search(following):
        return following
    explains = is_marked(following) or _EXPLAINS.search(following) or _ASKS.search(following)
    return None if explains or following.folded.startswith("(") else following


def _answers_itself(document: Document, question: Sentence) -> bool:
    """A question that only sets up the writer's own answer."""
    answer = _sequel(document, question)
    if answer is None:
        return False
    if _ANSWERS.search(answer):
        return True
    if not _CLIENT.isdisjoint(question.stems) or _invites_answers(document):
        return False
    heads_a_section = question.block.kind == "heading" and question.block.number is None
    return heads_a_section or bool(_COMPLETES.search(answer)) or answer.last - answer.first == 1


@per_document
def _invites_answers(document: Document) -> bool:
    return bool(_ASKS_FOR_LIST.first(document))
