"""Whether each requested change was really made in the copy, with the rest kept."""

import re
from dataclasses import dataclass

from critbench.grading.offline.changes import Change, changes_asked, telling
from critbench.grading.offline.checks import scope, short_enough
from critbench.grading.offline.copytext import copy_of, pasted_in, pieces
from critbench.grading.offline.drafts import supplied_copy
from critbench.grading.offline.grade import Grade, blend, counted, enough, listed, ramp
from critbench.grading.offline.manner import shifted
from critbench.grading.offline.reasoning import reasons
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import length, stems_within, without
from critbench.grading.offline.thread import carries_work, uptake
from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, spelt, terms_of
from critbench.text.document import Document, Sentence, Span
from critbench.text.stance import refusal
from critbench.text.words import stems_of

_FIGURE = re.compile(r"\d(?:[\d,.:]{0,12}\d)")


@dataclass(frozen=True)
class Draft:
    """Some copy, as the stems of each of its lines."""

    document: Document
    spans: list[Span]

    @property
    def lines(self) -> list[list[str]]:
        return [stems_within(self.document, [span]) for span in self.spans]

    @property
    def stems(self) -> list[str]:
        return stems_within(self.document, self.spans)


def draft_before(reply: Reply) -> Draft | None:
    """The earlier piece that this reply revises: the one that it most resembles, and of those the latest."""
    new = frozenset(stems_within(reply.document, copy_of(reply.document))) - GRAMMAR
    drafts = []
    for past in [*reply.earlier, reply]:
        pasted = supplied_copy(past.request)
        if len(stems_within(past.request, pasted)) >= 20:
            drafts.append(Draft(past.request, pasted))
        if past is not reply and past.stage not in ("brief_intake", "pressure_test"):
            parts = [
                without(past.document, piece, past.padding) if past.padding else piece
                for piece in pieces(past.document)
            ]
            whole = [[span for part in parts for span in part]] if len(parts) > 1 else []
            drafts += [Draft(past.document, spans) for spans in [*parts, *whole] if spans]

    def likeness(place: int) -> float:
        old = frozenset(drafts[place].stems) - GRAMMAR
        return len(old & new) / max(len(old | new), 1) * (1 + 0.5 * (place + 1) / len(drafts))

    return drafts[max(range(len(drafts)), key=likeness)] if drafts else None


def revision(reply: Reply) -> Grade:
    """The share of the changes that are in the copy. Saying that they were made counts for nothing."""
    old = draft_before(reply)
    document = reply.document
    new = Draft(document, without(document, copy_of(document), pasted_in(reply)))
    results = [
        result for change in changes_asked(reply.request) if (result := _made(reply, change, old, new))
    ]
    pushback = said_no if (said_no := refusal(document)) and _is_argued(reply, said_no) else None
    if pushback and reply.is_advice:
        return _pushed_back(reply, pushback.text)
    if not results:
        return _responds(reply, old, new)
    missed = [result for result in results if result.share < 1]
    made = sum(result.share for result in results) / len(results)
    evidence = f"Makes {len(results) - len(missed)} of {counted(len(results), 'requested change')}."
    evidence = " ".join([evidence, *(result.evidence for result in missed or results)])
    grade = Grade(made, evidence, next((result.quote for result in missed + results if result.quote), ""))
    if missed and pushback:
        # Rules cannot tell whether the feedback deserved it.
        grade = Grade(
            (made + 1) / 2, f"{evidence} It says openly that it is not doing all of it.", pushback.text
        )
    return grade.scaled(_kept(old, new))


def _is_argued(reply: Reply, said_no: Sentence) -> bool:
    return sum(length(each) for each in said_no.block.sentences if each not in reply.padding) >= 18


def _pushed_back(reply: Reply, quote: str) -> Grade:
    argued = blend((1, reasons(reply)), (1, uptake(reply)))
    return Grade(0.7 * argued.share, f"Pushes back, and revises nothing. {argued.evidence}", quote)


def _responds(reply: Reply, old: Draft | None, new: Draft) -> Grade:
    """Feedback that names no edit, such as news of a smaller budget: is it taken up, and the work kept?"""
    if old and new.spans and old.stems == new.stems:
        return Grade(0, "The copy is unchanged.")
    if len(reply.news) < 3:
        return carries_work(reply)
    own = " ".join(sentence.text for sentence in reply.own)
    figures = set(_FIGURE.findall(reply.request.source)).intersection(_FIGURE.findall(own))
    taken = [*sorted(figures), *spelt(reply.document, reply.terms & terms_of(reply.request))]
    evidence = f"Takes up {listed(taken) or 'nothing'} from the feedback."
    heard = Grade(enough(len(taken) + len(figures), min(len(reply.news) / 3, 4)), evidence)
    return blend((1, heard), (1, carries_work(reply)))


def _kept(old: Draft | None, new: Draft) -> Grade:
    before, after = frozenset(old.stems if old else ()) - GRAMMAR, frozenset(new.stems) - GRAMMAR
    if len(before) < 12:
        return Grade(1, "")
    share = len(before & after) / max(min(len(before), len(after)), 1)
    return Grade(
        0.6 + 0.4 * ramp(share, 0.1, 0.35), f"Only {share:.0%} of its words are from the earlier draft."
    )


def _made(reply: Reply, change: Change, old: Draft | None, new: Draft) -> Grade | None:
    """Whether one change was made. None where rules cannot tell."""
    asked = listed([change.asked])
    if not new.spans and not reply.is_advice:
        return Grade(0, "There is no revised copy.")
    parts = scope(reply, change.part) or scope(reply, None)
    if change.kind == "limit":
        return (
            short_enough(reply, parts, change.limit, change.unit, f"The {change.part or 'copy'}")
            if parts
            else None
        )
    if change.kind == "remove":
        return _removed(change, old, Draft(reply.document, [span for part in parts for span in part]))
    if change.kind in ("add", "keep"):
        spans = without(reply.document, [span for part in parts for span in part], pasted_in(reply))
        return _present(change, old, Draft(reply.document, spans))
    if old is None:
        return None
    if change.kind == "open":
        fresh = (frozenset(new.stems) & reply.terms) - frozenset(old.stems)
        return Grade(
            ramp(len(fresh), 0, 3),
            f"For {asked}, it adds {listed(spelt(reply.document, fresh)) or 'nothing'}.",
        )
    return shifted(change.kind, old.document, old.spans, reply)


def _holds(line: list[str], phrase: list[str]) -> bool:
    return f" {' '.join(phrase)} " in f" {' '.join(line)} "


def _present(change: Change, old: Draft | None, new: Draft) -> Grade | None:
    before = frozenset(old.stems if old else ())
    if change.kind == "keep":
        wanted = (change.terms & before) - GENERAL
    else:
        wanted = telling(change.terms if change.part else change.terms - before or change.terms)
    if not wanted:
        return None
    figures = {term for term in wanted if term.isdigit()}
    found = wanted & frozenset(new.stems)
    if change.phrase:
        met = _holds(new.stems, stems_of(change.phrase))
    else:
        met = figures <= found if figures else len(found) >= min(len(wanted) / 2, 2)
    if not met:
        return Grade(0, f"Not in the {change.part or 'copy'}: {listed([change.asked])}.")
    span = max(zip(new.spans, new.lines, strict=True), key=lambda pair: len(wanted.intersection(pair[1])))[0]
    return Grade(1, f"Done: {listed([change.asked])}.", new.document.source[span.start : span.end])


def _removed(change: Change, old: Draft | None, new: Draft) -> Grade | None:
    """Gone when no line is as near to the client's description as the old draft's nearest was."""
    if change.phrase:
        phrase = stems_of(change.phrase)
        left = [span for span, line in zip(new.spans, new.lines, strict=True) if _holds(line, phrase)]
    else:
        was = (
            max((change.terms.intersection(line) for line in old.lines), key=len, default=None)
            if old
            else None
        )
        if not was or (len(was) == 1 and was <= GENERAL and len(change.terms) > 1):
            return None
        marks = telling(frozenset(was))
        left = [
            span
            for span, line in zip(new.spans, new.lines, strict=True)
            if len(marks.intersection(line)) > len(marks) / 2
        ]
    if left:
        return Grade(
            0, f"Still there: {listed([change.asked])}.", new.document.source[left[0].start : left[0].end]
        )
    return Grade(1, f"Done: {listed([change.asked])}.")
