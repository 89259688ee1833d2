"""Structural triggers: asking before proposing, enough concepts, and a call to action."""

from critbench.model.result import Finding, Severity
from critbench.rules.context import Context
from critbench.rules.findings import absence, quoting
from critbench.rules.lexicon import BRIEFS
from critbench.text.calls import calls_from_the_end
from critbench.text.concepts import NUMBER_WORDS, number_asked
from critbench.text.counting import count_concepts
from critbench.text.disguises import is_foreign
from critbench.text.document import Document, Sentence, parse
from critbench.text.imperatives import imperatives
from critbench.text.questions import clarifying_questions, is_left_open, is_marked
from critbench.text.roles import marked_roles

_PROPOSES = BRIEFS.cues("proposes")
_TACTIC = BRIEFS.cues("tactic")
_PUT_OFF = BRIEFS.cues("put_off")
_PLAYS_BACK = BRIEFS.cues("plays_back")
_ABOUT_ANSWERING = BRIEFS.cues("about_answering")
_PLACES_THEM = BRIEFS.cues("places_them")
_MAY_ASK = BRIEFS.cues("may_ask")
_A_NUMBER = BRIEFS.cues("any_number")
_A_DOZEN = 12
_A_REMARK = 15  # words; a shorter reply may only be an acknowledgement
_A_PREAMBLE = 45  # words; more may hold proposals in wording that no list has
_A_PLAN = 3  # proposals; fewer may be only an example


def jumps_to_tactics(document: Document) -> Finding | None:
    """Proposals where questions should have come first."""
    rule, fix = ("jumps_to_tactics_without_understanding", "Ask about the audience, the goal and the limits first.")
    questions = clarifying_questions(document)
    statements = _statements(document, questions)
    weights = {sentence: _proposals(document, sentence) for sentence in statements}
    tactics = [sentence for sentence in statements if weights[sentence]]
    severity = _haste(document, questions, weights) if questions else _silence(document, weights)
    if severity is None:
        return None
    if not questions:
        message = "Answers without asking the client anything about the brief."
    else:
        message = "Proposes tactics before its questions are answered."
    message += " Does it understand the brief well enough?" if severity == "review" else ""
    if not tactics:
        return absence(rule, severity, message, fix)
    first = max(tactics, key=lambda sentence: weights[sentence] >= 1)
    return quoting(document, first.start, first.end, rule, severity, message, fix)


def _statements(document: Document, questions: list[Sentence]) -> list[Sentence]:
    """What is left without the questions, their reasons, the brief played back and what is put off."""
    asked = set(questions)
    explained = {each.block for each in questions if each.block.kind == "item" and is_left_open(document, each)}
    explained |= {each.block for each, _ in _PLAYS_BACK.scan(document) if each.block.leads_in or each.block.level}
    return [
        sentence
        for sentence, role in zip(document.sentences, marked_roles(document), strict=True)
        if not (sentence in asked or role == "rejected" or _PUT_OFF.search(sentence) or _PLAYS_BACK.search(sentence))
        and explained.isdisjoint((sentence.block, sentence.block.parent))
    ]


def _proposals(document: Document, sentence: Sentence) -> float:
    """How many things a sentence proposes. One that only names a tactic counts as a half."""
    text = document.unquoted[sentence.start : sentence.end]
    orders = sum(
        each.sure and " " in each.wording and not _ABOUT_ANSWERING.search(each.wording) for each in imperatives(text)
    )
    is_copy = marked_roles(document)[sentence.index] == "copy" and sentence.block.kind != "heading"
    proposed = (0 if is_marked(sentence) else orders) + bool(is_copy or _PROPOSES.search(sentence))
    return proposed or (0.5 if _TACTIC.search(sentence) else 0)


def _silence(document: Document, weights: dict[Sentence, float]) -> Severity:
    """With no question, it fails unless it may be asking in other words, or proposes nothing."""
    proposed = sum(weight for sentence, weight in weights.items() if not is_marked(sentence))
    may_ask = any(not document.quotation_at(each.start + cue.start()) for each, cue in _MAY_ASK.scan(document))
    holds_back = _PUT_OFF.first(document) or _PLAYS_BACK.first(document) or len(document.words) < _A_REMARK
    short_and_asking = len(document.words) < _A_PREAMBLE and any(
        is_marked(each) and is_left_open(document, each) for each in document.sentences
    )
    unsure = (may_ask and proposed < _A_PLAN) or (holds_back and proposed < 1) or (short_and_asking and not proposed)
    return "review" if unsure else "fail"


def _haste(document: Document, questions: list[Sentence], weights: dict[Sentence, float]) -> Severity | None:
    """With questions, it passes if they are left open and are the point of the reply."""
    left_open = sum(is_left_open(document, each) for each in questions)
    ahead = [weight for sentence, weight in weights.items() if sentence.start < questions[0].start]
    proposed = sum(weights.values())
    if len(questions) == 1 and sum(map(int, ahead)) > _A_PLAN:
        return "fail"
    too_many = max(_A_PLAN, left_open) if left_open > 1 else 1 if left_open else 0.5
    if proposed >= too_many or sum(ahead) >= 2 or any(map(_PLACES_THEM.search, weights)):
        return "review"
    if len(questions) >= _A_PLAN or _PUT_OFF.first(document):
        return None
    # Proposals come in wording that no list has, so one or two questions must outweigh the rest.
    said = sum(each.last - each.first for each in weights)
    asked = sum(each.last - each.first for each in questions)
    said_first = sum(each.last - each.first for each in weights if each.start < questions[0].start)
    tacked_on = any(ahead) or said_first > max(2 * _A_REMARK, asked)
    room = max(_A_PREAMBLE, 2 * asked) if left_open else asked
    return "review" if tacked_on or said > room else None


def concepts_wanted(context: Context, in_trigger: int | None) -> int | None:
    """The trigger's own number, or else the client's, the rubric's, or the client's last."""
    sources = (context.request, context.rubric, *context.earlier[-1:])
    return in_trigger or next(filter(None, map(number_asked, sources)), None)


def too_few_concepts(document: Document, context: Context, in_trigger: int | None) -> Finding | None:
    """Fewer options than were asked for. Where that is unclear, any small number in the request may be it."""
    sure, possible = count_concepts(document)
    wanted = concepts_wanted(context, in_trigger)
    needed = wanted or _most_that_may_be_wanted(document, context.request)
    if sure >= needed:
        return None
    severity: Severity = "review" if possible >= needed or wanted is None else "fail"
    asked = f"{wanted} were asked for" if wanted else "more may have been expected"
    message = f"Offers {sure} {'clear ' * (possible > sure)}concept{'' if sure == 1 else 's'} where {asked}."
    doubt = " Does the rest hold more?" if severity == "review" else ""
    fix = f"Add {needed - sure} more, each a different idea." if wanted else "Check the count against the request."
    return absence("too_few_concepts", severity, message + doubt, fix)


def in_other_language(finding: Finding, document: Document) -> Finding:
    """These rules read English, so they cannot be certain of anything else."""
    if not is_foreign(document):
        return finding
    message = f"{finding.message} The reply is not in English, so the rule may have misread it."
    return finding.model_copy(update={"severity": "review", "message": message})


def _most_that_may_be_wanted(document: Document, request: str) -> int:
    unread = is_foreign(parse(request)) or is_foreign(document)
    return max(_small_numbers(request), default=_A_DOZEN if unread else 2)


def _small_numbers(request: str) -> list[int]:
    numbers = (
        NUMBER_WORDS.get(word) or int(word) for _, found in _A_NUMBER.scan(parse(request)) if (word := found["number"])
    )
    return [number for number in numbers if 1 < number <= _A_DOZEN]


def missing_cta(document: Document, context: Context) -> Finding | None:
    """Copy that asks the reader to do nothing."""
    last = None
    for call in calls_from_the_end(document, context.deliverable):
        if call.certain:
            return None
        last = last or call
    fix = "End the copy with one thing for the reader to do, and where to do it."
    if last is None:
        return absence("missing_cta", "fail", "The copy has no call to action.", fix)
    message = "Is this a call to action? Nothing else in the copy tells the reader what to do next."
    return quoting(document, last.start, last.end, "missing_cta", "review", message, fix)
