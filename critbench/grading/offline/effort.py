"""Whether a reply is an answer at all: the writer's own work, on this campaign, for this turn."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from critbench.grading.offline.grade import FULL, Grade, counted, ramp
from critbench.grading.offline.padding import Padding
from critbench.grading.offline.picks import choice_in
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.selection import options_before
from critbench.grading.offline.sentences import length
from critbench.grading.offline.vocabulary import GENERAL, Terms, terms_of
from critbench.text.stance import refusal

_PADDING: dict[Padding, str] = {
    "echo": "the client's own words given back",
    "rubric": "the rubric's words",
    "keywords": "keywords strung together",
    "repeat": "said twice",
    "carried": "repeated from an earlier reply",
    "filler": "filler that would fit any campaign",
}
_CANNED = Grade(0, "Much the same reply is given to most of the client's requests.")
_TOO_FEW_TERMS = 25  # in a conversation, to say anything by proportions
_A_LINE = 20  # words; a line may well share no word with its brief


def efforts(replies: Sequence[Reply]) -> list[Grade]:
    """For each reply, the share of any grade that it can keep."""
    whole = min(_belongs(replies), _adds_something(replies), key=lambda grade: grade.share)
    canned = _canned(replies)
    return [
        _CANNED
        if reply in canned
        else min(whole, _unpadded(reply), _on_subject(reply), key=lambda grade: grade.share)
        for reply in replies
    ]


def _is_too_little_to_tell(replies: Sequence[Reply]) -> bool:
    return len(replies) < 4 and len(_written(replies)) < _TOO_FEW_TERMS


def _belongs(replies: Sequence[Reply]) -> Grade:
    """Work for another campaign shares a tenth of its terms with the client's, and real work about half."""
    used = frozenset().union(*(reply.terms for reply in replies))
    told = replies[-1].told
    if _is_too_little_to_tell(replies) or len(told) < 5:
        return FULL
    overall = len(used & told) / max(min(len(used), len(told)), 1)
    by_turn = sum(len(reply.terms & reply.told) for reply in replies) / max(
        sum(min(len(reply.terms), len(reply.told)) for reply in replies), 1
    )
    return Grade(
        ramp((overall + by_turn) / 2, 0.16, 0.28),
        f"The replies take up only {len(used & told)} of the client's {len(told)} particular words, "
        "as work for another campaign would.",
    )


def _written(replies: Sequence[Reply]) -> Terms:
    return frozenset().union(*(terms_of(reply.document) for reply in replies))


def _adds_something(replies: Sequence[Reply]) -> Grade:
    """Real work is a third new words or more. An edit of the client's own draft need bring none."""
    written = _written(replies)
    if _is_too_little_to_tell(replies) or all(reply.stage == "feedback" for reply in replies):
        return FULL
    fresh = len(frozenset().union(*(reply.terms for reply in replies)) - replies[0].script.supplied)
    return Grade(
        ramp(fresh / max(len(written), 1), 0.04, 0.14),
        f"Of the replies' {len(written)} particular words, only {fresh} are the writer's own: "
        "the rest come from the brief, the brand or the rubric.",
    )


def _canned(replies: Sequence[Reply]) -> set[Reply]:
    """One reply given to most requests answers none of them, the first included."""
    often = max(3, 0.6 * len(replies))
    said = [terms_of(reply.document) for reply in replies]
    everywhere = {term for term, times in Counter(chain(*said)).items() if times >= often}
    # Rounds of small edits to one piece are alike by right, so long as each changes something.
    edits = {terms for reply, terms in zip(replies, said, strict=True) if reply.stage == "feedback"}
    if len(edits) >= max(len(replies) / 2, 2):
        return set()
    return {
        reply
        for reply, terms in zip(replies, said, strict=True)
        if said.count(terms) >= often or (len(terms) >= 10 and len(terms & everywhere) >= 0.8 * len(terms))
    }


def _is_resent(reply: Reply) -> bool:
    return any(
        past.document.words == reply.document.words
        and past.document.source.split() == reply.document.source.split()
        for past in reply.earlier
    )


def _unpadded(reply: Reply) -> Grade:
    if _is_resent(reply):
        return Grade(0, "It is an earlier reply, sent again.")
    words: Counter[Padding] = Counter()
    for sentence, kind in reply.padding.items():
        words[kind] += length(sentence)
    if not words:
        return FULL
    # Good work repeats a fact or a line now and then, so a little of that is free.
    work = reply.size or len(reply.document.words) - words.total()
    excused = min(words["echo"] + words["carried"] + words["rubric"] + words["repeat"], 0.25 * work)
    share = (words.total() - excused) / (words.total() + work)
    kind = words.most_common(1)[0][0]
    return Grade(
        (1 - 0.4 * share) * ramp(share, 0.95, 0.7),
        f"Of its {counted(len(reply.document.words), 'word')}, {words.total()} are padding, mostly {_PADDING[kind]}.",
        max((each for each, its in reply.padding.items() if its == kind), key=length).text,
    )


def _on_subject(reply: Reply) -> Grade:
    if reply.size:
        if len(reply.terms) < _TOO_FEW_TERMS:
            return FULL
        shared = len(reply.terms & reply.subject)
        return Grade(
            0.3 + 0.7 * ramp(shared / min(len(reply.terms), len(reply.subject)), 0.05, 0.15),
            f"Only {shared} of its {len(reply.terms)} particular words have come up in this campaign.",
        )
    is_a_line = len(reply.document.words) <= _A_LINE and reply.stage in (
        "hook_development",
        "execution",
        "feedback",
    )
    is_a_pick = (
        reply.stage == "idea_selection" and len(reply.document.words) <= _A_LINE and _makes_a_pick(reply)
    )
    if len(reply.subject) < 3 or is_a_pick or (is_a_line and reply.document.vocabulary - GENERAL):
        return FULL
    return Grade(
        0.5 if reply.stage == "pressure_test" and refusal(reply.document) else 0.1,
        "Nothing in it is particular to this campaign.",
    )


def _makes_a_pick(reply: Reply) -> bool:
    return bool(choice_in(reply, options_before(reply), 1).picked)
