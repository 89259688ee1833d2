"""The questions that a reply really asks of the client."""

from critbench.text.document import Document, Sentence, per_document
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import marked_roles, roles

_ASKS = ENGLISH.cues("asks")
_OPENING = ENGLISH.cues("question_opening")
_ASKS_FOR_LIST = ENGLISH.cues("asks_for_list")
_CLOSING = ENGLISH.cues("closing")
_TOPIC = ENGLISH.cues("brief_topic")


@per_document
def clarifying_questions(document: Document) -> list[Sentence]:
    """Requests for information, with or without a question mark. Offers and lines of copy are left out."""
    return [sentence for sentence in document.sentences if _clarifies(document, sentence)]


def _is_listed_as_needed(sentence: Sentence) -> bool:
    block = sentence.block
    lead = block.parent
    if lead is None or lead.kind == "item" or block.kind not in ("item", "row") or not lead.sentences:
        return False
    return bool(_ASKS_FOR_LIST.search(lead.sentences[-1]))


def _clarifies(document: Document, sentence: Sentence) -> bool:
    block = sentence.block
    marked = sentence.folded.rstrip(" )\"'^").endswith("?")
    listed = _is_listed_as_needed(sentence)
    if listed and not marked:
        return sentence is block.sentences[0] and "?" not in block.text
    if block.leads_in and sentence is block.sentences[-1]:
        return False
    body = sentence.folded[max(block.body_start - sentence.start, 0) :]
    if not (
        marked or _ASKS.search(sentence) or (sentence.last - sentence.first > 3 and _OPENING.search(body))
    ):
        return False
    if listed:
        return True
    if document.quotation_at(sentence.start + sentence.folded.rfind("?") if marked else sentence.start + 1):
        return False
    if _CLOSING.search(body):
        return False
    if _answers_itself(document, sentence):
        return False
    on_topic = bool(_TOPIC.search(sentence))
    if marked_roles(document)[sentence.index] == "copy":
        return roles(document)[sentence.index] == "talk" and on_topic
    return on_topic or (block.kind != "heading" and sentence.last - sentence.first > 2)


def _answers_itself(document: Document, sentence: Sentence) -> bool:
    """A question that only sets up the writer's own answer."""
    following = document.sentences[sentence.index + 1 : sentence.index + 2]
    if not following or following[0].folded.endswith("?"):
        return False
    if following[0].folded.startswith(("because", "simple", "easy")):
        return True
    heads_a_section = sentence.block.kind == "heading" and sentence.block.number is None
    return (
        heads_a_section and sentence.stems.isdisjoint(("you", "your")) and not _ASKS_FOR_LIST.first(document)
    )
