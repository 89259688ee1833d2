"""Whether each requested change was really made in the copy, with the rest kept."""

import re

from critbench.grading.offline.changes import Change, changes_asked
from critbench.grading.offline.copytext import copy_of
from critbench.grading.offline.edits import Draft, draft_before, made, not_the_revision
from critbench.grading.offline.grade import Grade, blend, counted, enough, listed, ramp
from critbench.grading.offline.reasoning import reasons
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import length, without
from critbench.grading.offline.thread import carries_work, uptake
from critbench.grading.offline.tone import within_brand_rules
from critbench.grading.offline.vocabulary import GRAMMAR, spelt, terms_of
from critbench.text.document import Sentence, parse
from critbench.text.phrases import phrases

_FIGURE = re.compile(r"\d(?:[\d,.:]{0,12}\d)")


def revision(reply: Reply) -> Grade:
    """The share of the changes that are in the copy. Saying that they were made counts for nothing."""
    old = draft_before(reply)
    document = reply.document
    changes = [change for change in changes_asked(reply.request) if not _is_forbidden(reply, change)]
    left_out = not_the_revision(reply, changes, old)
    new = Draft(document, without(document, copy_of(document), left_out))
    results = [result for change in changes if (result := made(reply, change, old, new, left_out))]
    pushback = reply.pushback if reply.pushback and _is_argued(reply, reply.pushback) else None
    if pushback and reply.is_advice:
        return _pushed_back(reply, pushback.text)
    if not results:
        return _responds(reply, old, new)
    missed = [result for result in results if result.share < 1]
    share = sum(result.share for result in results) / len(results)
    evidence = f"Makes {len(results) - len(missed)} of {counted(len(results), 'requested change')}."
    evidence = " ".join([evidence, *(result.evidence for result in missed or results)])
    grade = Grade(share, evidence, next((result.quote for result in missed + results if result.quote), ""))
    if missed and pushback:
        # Rules cannot tell whether the feedback deserved it.
        grade = Grade((share + 1) / 2, f"{evidence} It says openly that it is not doing all of it.", pushback.text)
    return grade.scaled(_kept(old, new)).scaled(within_brand_rules(reply))


def _is_forbidden(reply: Reply, change: Change) -> bool:
    """Leaving out what the brand bans is never a change missed."""
    brand = reply.conversation.scenario.brand
    return change.kind == "add" and bool(phrases(*brand.banned_phrases, *brand.competitors).find(parse(change.asked)))


def _is_argued(reply: Reply, said_no: Sentence) -> bool:
    """A refusal with a reason beside it that is about this campaign."""
    beside = [each for each in reply.pointed if each.block is said_no.block]
    return said_no not in reply.padding and sum(map(length, beside)) >= 18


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
    return Grade(0.6 + 0.4 * ramp(share, 0.1, 0.35), f"Only {share:.0%} of its words are from the earlier draft.")
