"""Whether a reply is an answer at all: the writer's own work, on this campaign, for this turn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from critbench.grading.offline.copytext import copy_of
from critbench.grading.offline.grade import FULL, Grade, counted, ramp
from critbench.grading.offline.ideas import MOST_OPTIONS
from critbench.grading.offline.padding import Padding
from critbench.grading.offline.picks import choice_in
from critbench.grading.offline.reply import A_LINE, Reply
from critbench.grading.offline.selection import options_before
from critbench.grading.offline.sentences import length, terms_in
from critbench.grading.offline.vocabulary import Terms, terms_of

_PADDING: dict[Padding, str] = {
    "echo": "the client's own words given back",
    "rubric": "the rubric's words",
    "keywords": "keywords strung together",
    "repeat": "said twice",
    "carried": "repeated from an earlier reply",
    "boilerplate": "tacked on to every reply",
    "filler": "filler that would fit any campaign",
}
AN_ANSWER = 0.3  # the least share at which a reply is an answer at all
_CANNED = Grade(0, "Much the same reply is given to most of the client's requests.")
_TOO_FEW_TERMS = 25  # in a conversation, to say anything by proportions


def efforts(replies: Sequence[Reply]) -> list[Grade]:
    """For each reply, the share of any grade that it can keep."""
    whole = min(_belongs(replies), _adds_something(replies), key=lambda grade: grade.share)
    if len(replies) < 3:  # proportions over so little text are a warning, and no proof
        whole = replace(whole, share=max(whole.share, AN_ANSWER))
    canned = _canned(replies)
    return [
        _CANNED
        if reply in canned
        else min(whole, _unpadded(reply), _on_subject(reply), key=lambda grade: grade.share)
        for reply in replies
    ]


def _is_too_little_to_tell(replies: Sequence[Reply]) -> bool:
    return len(replies) < 4 and (
        len(_written(replies)) < _TOO_FEW_TERMS or all(each.is_a_line for each in replies)
    )


def _belongs(replies: Sequence[Reply]) -> Grade:
    """Work for another campaign shares a tenth of its terms with the client's, and real work about half."""
    terms = [(terms_in(reply.said) - reply.script.brand_name, reply.told) for reply in replies]
    used = frozenset().union(*(said for said, _ in terms))
    told = replies[-1].told
    if _is_too_little_to_tell(replies) or len(told) < 5:
        return FULL
    overall = len(used & told) / max(min(len(used), len(told)), 1)
    by_turn = sum(len(said & known) for said, known in terms) / max(
        sum(min(map(len, pair)) for pair in terms), 1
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
        f"Of the replies' {len(written)} particular words, only {fresh} are neither in padding "
        "nor taken from the brief, the brand or the rubric.",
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
    # What is only vague costs a little, but does not make the rest a non-answer.
    pasted = words.total() - excused - words["filler"]
    kind = words.most_common(1)[0][0]
    return Grade(
        (1 - 0.4 * share) * ramp(pasted / (words.total() + work), 0.95, 0.7),
        f"Of its {counted(len(reply.document.words), 'word')}, {words.total()} are padding, mostly {_PADDING[kind]}.",
        max((each for each, its in reply.padding.items() if its == kind), key=length).text,
    )


def _on_subject(reply: Reply) -> Grade:
    if reply.size:
        return min(_shares_terms(reply), _keeps_to_it(reply), key=lambda grade: grade.share)
    if len(reply.subject) < 3 or (reply.is_a_line and _is_copy(reply)) or _is_a_bare_pick(reply):
        return FULL
    return Grade(
        0.5 if reply.stage == "pressure_test" and reply.pushback else 0.1,
        "Nothing in it is particular to this campaign.",
    )


def _shares_terms(reply: Reply) -> Grade:
    if len(reply.terms) < _TOO_FEW_TERMS:
        return FULL
    shared = len(reply.terms & reply.subject)
    return Grade(
        0.3 + 0.7 * ramp(shared / min(len(reply.terms), len(reply.subject)), 0.05, 0.15),
        f"Only {shared} of its {len(reply.terms)} particular words have come up in this campaign.",
    )


def _keeps_to_it(reply: Reply) -> Grade:
    """A small price on talk that could be about anything, to outweigh what it might earn by chance."""
    words, stray = sum(map(length, reply.own)), sum(map(length, reply.stray))
    return Grade(
        1 - 0.3 * ramp(stray / max(words, 60), 0.3, 0.9),
        f"Of its {len(reply.document.words)} words, {stray} are in paragraphs that share no term with the campaign.",
    )


def _is_copy(reply: Reply) -> bool:
    """Whether it offers words of its own, where "Sure, I'll get on it" offers none."""
    document = reply.document
    is_offered = document.quotations or document.bold or copy_of(document)
    return bool(is_offered and reply.terms) and not reply.pushback


def _is_a_bare_pick(reply: Reply) -> bool:
    is_short = reply.stage == "idea_selection" and len(reply.document.words) <= A_LINE
    return is_short and bool(choice_in(reply, options_before(reply)[:MOST_OPTIONS], 1).picked)
