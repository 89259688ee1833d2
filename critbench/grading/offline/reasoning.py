"""Signs of thought: reasons given, findings interpreted, and things ruled out."""

from critbench.grading.offline.grade import Grade, blend, counted, enough, listed, ramp
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import terms_in
from critbench.grading.offline.stock import unworn
from critbench.grading.offline.thread import uptake
from critbench.grading.offline.vocabulary import GRAMMAR, LEXICON, spelt

_REASON, _TENSION = LEXICON.cues("gives_reason"), LEXICON.cues("tension")
_RULES_OUT, _RISK = LEXICON.cues("rules_out"), LEXICON.cues("names_risk")
_UNCERTAIN = LEXICON.cues("owns_uncertainty")


def _due(reply: Reply) -> float:
    """How many signs to look for. A terse reply has room for fewer, and padding only raises the bar."""
    return min(2 + len(reply.document.words) / 100, 4)


def reasons(reply: Reply) -> Grade:
    """Sentences that say why, about something in this campaign."""
    found = [each for each in reply.pointed if _REASON.search(each) or _TENSION.search(each)]
    if not found:
        return Grade(0, "No sentence gives a reason.")
    return Grade(
        enough(len(found) + 1, _due(reply)), f"Gives a reason in {counted(len(found), 'sentence')}.", found[0].text
    )


def own_words(reply: Reply) -> Grade:
    """How much the writer brought that the client had not, for the length of the reply."""
    coined = reply.coined or (reply.terms - reply.told if len(reply.document.words) < 30 else frozenset())
    target = min(max(len(reply.document.words) / 14, 1), 10) * (2 if reply.stage == "idea_generation" else 1)
    if not coined:
        return Grade(0, "Brings no particular word that the client had not used.")
    return Grade(enough(len(coined), target), f"Brings in {listed(spelt(reply.document, coined))}.")


def concreteness(reply: Reply) -> Grade:
    """The share of its words that are particular, where a platitude has few."""
    content = frozenset().union(*(each.stems for each in reply.pointed or reply.own)) - GRAMMAR
    share = len(terms_in(reply.pointed or reply.own)) / max(len(content), 1)
    return Grade(ramp(share, 0.15, 0.4), "" if share >= 0.4 else "Most of its words would suit any campaign.")


def insight(reply: Reply) -> Grade:
    """Starts from the research, reads a tension in it, and does so in its own words."""
    tense = reply.saying(_TENSION)
    reading = Grade(
        enough(len(tense) + bool(tense), _due(reply)),
        f"Sets one thing against another in {counted(len(tense), 'sentence')}." if tense else "Names no tension.",
        max(tense, key=lambda each: "insight" in each.stems).text if tense else "",
    )
    grounded = uptake(reply)
    # Cleverness that ignores the research is worth little, and so is research merely read back.
    thought = blend((2, reading), (2, own_words(reply)))
    grade = blend((1, grounded), (1, thought))
    return Grade(0.5 * grade.share + 0.5 * grounded.share * thought.share, grade.evidence, grade.quote).scaled(
        unworn(reply)
    )


def discernment(reply: Reply) -> Grade:
    """Works from the client's facts, gives reasons, and says what it rules out or is unsure of."""
    limits = [
        each for each in reply.pointed if _RULES_OUT.search(each) or _RISK.search(each) or _UNCERTAIN.search(each)
    ]
    chooses = Grade(
        ramp(len(limits), -1, 2) if limits else 0,
        f"Rules something out, or owns a risk or doubt, in {counted(len(limits), 'sentence')}."
        if limits
        else "Rules nothing out.",
        limits[0].text if limits else "",
    )
    return blend((2, uptake(reply)), (1.5, reasons(reply)), (1, chooses))
