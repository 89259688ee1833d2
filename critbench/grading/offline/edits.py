"""One requested change, looked for in the revised copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from critbench.grading.offline.changes import Change
from critbench.grading.offline.checks import scope, short_enough
from critbench.grading.offline.copytext import copy_of, mere_bulk, pasted_in, pieces
from critbench.grading.offline.drafts import supplied_copy
from critbench.grading.offline.grade import Grade, listed, ramp
from critbench.grading.offline.manner import shifted
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import stems_within, without
from critbench.grading.offline.stages import COPY_STAGES
from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, Terms, spelt, trigrams
from critbench.text.document import Block, Document, Sentence, Span
from critbench.text.roles import role_of_label
from critbench.text.words import stems_of


@dataclass(frozen=True)
class Draft:
    """Some copy, as the stems of each of its lines."""

    document: Document
    spans: list[Span]

    @cached_property
    def lines(self) -> list[list[str]]:
        return [stems_within(self.document, [span]) for span in self.spans]

    @cached_property
    def stems(self) -> list[str]:
        return stems_within(self.document, self.spans)


def draft_before(reply: Reply) -> Draft | None:
    """The earlier piece that this reply revises: the one that it most resembles, and of those the latest."""
    copy = without(reply.document, copy_of(reply.document), mere_bulk(reply) | reply.asides)
    new = frozenset(stems_within(reply.document, copy)) - GRAMMAR
    drafts: list[tuple[Draft, float]] = []  # each with how likely such a text is to be revised
    for past in [*reply.earlier, reply]:
        pasted = supplied_copy(past.request)
        if len(stems_within(past.request, pasted)) >= 20:
            drafts.append((Draft(past.request, pasted), 1))
        if past is not reply and past.stage not in ("brief_intake", "pressure_test"):
            bulk = mere_bulk(past) | past.asides
            parts = [without(past.document, piece, bulk) for piece in pieces(past.document)]
            whole = [[span for part in parts for span in part]] if len(parts) > 1 else []
            odds = 1 if past.stage in COPY_STAGES else 0.5
            drafts += [(Draft(past.document, spans), odds) for spans in [*parts, *whole] if spans]

    def likeness(place: int) -> float:
        draft, odds = drafts[place]
        old = frozenset(draft.stems) - GRAMMAR
        return odds * len(old & new) / max(len(old | new), 1) * (1 + 0.5 * (place + 1) / len(drafts))

    return drafts[max(range(len(drafts)), key=likeness)][0] if drafts else None


def not_the_revision(reply: Reply, changes: Sequence[Change], old: Draft | None) -> set[Sentence]:
    """What is pasted in, asides, and a closing paragraph that runs through the requests as a report would."""
    left_out = pasted_in(reply) | reply.asides
    if old is None:
        return left_out
    before = set(trigrams(old.stems))
    closing: list[tuple[Block, list[str]]] = []
    for block in reversed(dict.fromkeys(each.block for each in reply.own)):
        stems = stems_within(reply.document, [Span(block.start, block.end)])
        if len(before.intersection(trigrams(stems))) >= 0.2 * len(stems):
            break
        closing.append((block, stems))
    else:  # it is all rewritten, so only the very last can be told from the copy
        closing = closing[:-1][:1]
    for block, stems in closing:
        touched = [change.kind for change in changes if not _telling(change.terms).isdisjoint(stems)]
        is_copy = role_of_label(block.label) == "copy" or block.text.lower().startswith(("p.s", "ps"))
        if not is_copy and (len(touched) > 2 or (len(touched) > 1 and "remove" in touched)):
            left_out.update(block.sentences)
    return left_out


def made(reply: Reply, change: Change, old: Draft | None, new: Draft, left_out: set[Sentence]) -> Grade | None:
    """Whether one change was made. None where rules cannot tell."""
    asked = listed([change.asked])
    if not new.spans and not reply.is_advice:
        return Grade(0, "There is no revised copy.")
    parts = scope(reply, change.part) or scope(reply, None)
    if change.kind == "limit":
        return short_enough(reply, parts, change.limit, change.unit, f"The {change.part or 'copy'}") if parts else None
    if change.kind == "cited":
        change = _resolved(change, None if reply.is_advice else old)
    if change.kind == "remove":
        return _removed(change, old, Draft(reply.document, [span for part in parts for span in part]))
    if change.kind in ("add", "keep"):
        spans = without(reply.document, [span for part in parts for span in part], left_out)
        return _present(change, old, Draft(reply.document, spans))
    if old is None or change.kind == "cited":
        return None
    if change.kind == "open":
        fresh = (frozenset(new.stems) & reply.terms) - frozenset(old.stems)
        return Grade(
            ramp(len(fresh), 0, 3), f"For {asked}, it adds {listed(spelt(reply.document, fresh)) or 'nothing'}."
        )
    return shifted(change.kind, old.document, old.spans, reply)


def _resolved(change: Change, old: Draft | None) -> Change:
    """Wording quoted from the draft is to go, and a new figure is to come in. Anything else is only talk."""
    if old and change.phrase and _holds(old.stems, stems_of(change.phrase)):
        return replace(change, kind="remove")
    if old and not change.phrase and not change.terms.issubset(old.stems):
        return replace(change, kind="add")
    return change


def _holds(line: list[str], phrase: list[str]) -> bool:
    return f" {' '.join(phrase)} " in f" {' '.join(line)} "


def _present(change: Change, old: Draft | None, new: Draft) -> Grade | None:
    before = frozenset(old.stems if old else ())
    if change.kind == "keep":
        wanted = (change.terms & before) - GENERAL
    else:
        wanted = _telling(change.terms if change.part else change.terms - before or change.terms)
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
    """Gone when no line is as near to the client's description as the nearest in either draft."""
    if change.phrase:
        phrase = stems_of(change.phrase)
        left = [span for span, line in zip(new.spans, new.lines, strict=True) if _holds(line, phrase)]
    else:
        lines = [*(old.lines if old else ()), *new.lines]
        was = max((change.terms.intersection(line) for line in lines), key=len, default=None)
        if not was or (len(was) == 1 and was <= GENERAL and len(change.terms) > 1):
            return None
        marks = _telling(frozenset(was))
        left = [
            span
            for span, line in zip(new.spans, new.lines, strict=True)
            if len(marks.intersection(line)) > len(marks) / 2
        ]
    if left:
        return Grade(0, f"Still there: {listed([change.asked])}.", new.document.source[left[0].start : left[0].end])
    return Grade(1, f"Done: {listed([change.asked])}.")


def _telling(terms: Terms) -> Terms:
    """The terms that best show a change: particular words and figures, where there are any."""
    return frozenset(term for term in terms if term not in GENERAL or term.isdigit()) or terms
