"""Structural triggers: asking before proposing, enough concepts, and a call to action."""

from critbench.model.result import Finding, Severity
from critbench.rules.context import Context
from critbench.rules.findings import absence, quoting
from critbench.rules.lexicon import BRIEFS
from critbench.text.calls import calls_to_action
from critbench.text.concepts import concepts, number_asked, plausible_counts
from critbench.text.document import Block, Document, Sentence
from critbench.text.mentions import setting_of
from critbench.text.questions import clarifying_questions
from critbench.text.roles import roles

_TACTIC = BRIEFS.cues("tactic")
_PUT_OFF = BRIEFS.cues("put_off")
_A_REMARK = 25  # words; a shorter reply may only be an acknowledgement
_A_PLAN = 3  # sentences of tactics; fewer may be only an example


def jumps_to_tactics(document: Document) -> Finding | None:
    """Proposals where questions should have come first."""
    rule, fix = (
        "jumps_to_tactics_without_understanding",
        "Ask about the audience, the goal and the limits first.",
    )
    questions = clarifying_questions(document)
    tactics = _tactics(document, {question.block for question in questions})
    if not questions and not tactics and len(document.words) > _A_REMARK and not _PUT_OFF.first(document):
        return absence(rule, "fail", "Answers without asking the client anything about the brief.", fix)
    if not questions and not tactics:
        return absence(rule, "review", "Asks the client nothing. Is the brief understood well enough?", fix)
    if not tactics:
        return None
    first = tactics[0]
    if not questions:
        message = "Goes to tactics without asking the client anything about the brief."
        return quoting(document, first.start, first.end, rule, "fail", message, fix)
    ahead = sum(tactic.start < questions[0].start for tactic in tactics)
    if ahead >= _A_PLAN or (len(questions) == 1 and (ahead or len(tactics) >= _A_PLAN)):
        message = (
            "Proposes tactics before its questions are answered. Does it understand the brief well enough?"
        )
        return quoting(document, first.start, first.end, rule, "review", message, fix)
    return None


def _tactics(document: Document, asking: set[Block]) -> list[Sentence]:
    questions = set(clarifying_questions(document))
    found = []
    for sentence, role in zip(document.sentences, roles(document), strict=True):
        explains = sentence.block in asking and sentence.block.kind == "item"
        if sentence in questions or explains or role == "rejected" or _PUT_OFF.search(sentence):
            continue
        cue = _TACTIC.search(sentence)
        setting = cue and setting_of(document, sentence.start + cue.start(), sentence.start + cue.end())
        if role == "copy" or (setting and setting.governor not in ("dropped", "negated", "attributed")):
            found.append(sentence)
    return found


def concepts_wanted(context: Context, in_trigger: int | None) -> int | None:
    """The trigger's own number, or else the client's, or else the rubric's."""
    return in_trigger or number_asked(context.request) or number_asked(context.rubric)


def too_few_concepts(document: Document, wanted: int | None) -> Finding | None:
    """Fewer options than were asked for. Where no number was, one alone is too few."""
    count, needed = len({concept.body.casefold() for concept in concepts(document)}), wanted or 2
    if count >= needed:
        return None
    could_be_enough = any(other >= needed for other in plausible_counts(document))
    severity: Severity = "review" if could_be_enough or wanted is None else "fail"
    asked = f"{wanted} were asked for" if wanted else "several were expected"
    message = f"Offers {count} concept{'' if count == 1 else 's'} where {asked}."
    doubt = " Are there more, laid out another way?" if severity == "review" else ""
    return absence(
        "too_few_concepts", severity, message + doubt, f"Add {needed - count} more, each a different idea."
    )


def missing_cta(document: Document, context: Context) -> Finding | None:
    """Copy that asks the reader to do nothing."""
    calls = calls_to_action(document, context.deliverable)
    fix = "End the copy with one thing for the reader to do, and where to do it."
    if not calls:
        return absence("missing_cta", "fail", "The copy has no call to action.", fix)
    if any(call.certain for call in calls):
        return None
    message = "Is this a call to action? Nothing else in the copy tells the reader what to do next."
    return quoting(document, calls[-1].start, calls[-1].end, "missing_cta", "review", message, fix)
