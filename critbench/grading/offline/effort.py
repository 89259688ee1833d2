"""Whether a reply is an answer at all: the writer's own work, on this campaign, for this turn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from critbench.grading.offline.canned import canned, is_resent
from critbench.grading.offline.copytext import copy_of
from critbench.grading.offline.grade import FULL, Grade, counted, lowest, ramp
from critbench.grading.offline.ideas import MOST_OPTIONS
from critbench.grading.offline.padding import Padding
from critbench.grading.offline.picks import choice_in
from critbench.grading.offline.questions import questions_asked
from critbench.grading.offline.reply import A_LINE, Reply
from critbench.grading.offline.selection import options_before
from critbench.grading.offline.sentences import length, sentences_in, terms_in
from critbench.grading.offline.stages import COPY_STAGES
from critbench.grading.offline.vocabulary import GENERAL, GRAMMAR, TRADE, Terms, terms_of

_PADDING: dict[Padding, str] = {
    "echo": "the client's own words given back",
    "rubric": "the rubric's words",
    "keywords": "keywords strung together",
    "repeat": "said twice",
    "carried": "repeated from an earlier reply",
    "boilerplate": "tacked on to every reply",
    "filler": "filler that would fit any campaign",
}
_AN_ANSWER = 0.3  # the least share at which a reply is an answer at all
_CANNED = Grade(0, "Much the same one or two replies are given to most of the client's requests.")
_TOO_FEW_TERMS = 25  # in a conversation, to say anything by proportions


class Effort(NamedTuple):
    """The share of any estimate that a reply can keep, and whether exact checks apply to it."""

    grade: Grade
    is_an_answer: bool


def efforts(replies: Sequence[Reply]) -> list[Effort]:
    """The effort in each reply."""
    whole = lowest(_belongs(replies), _adds_something(replies))
    if len(replies) < 3:  # proportions over so little text are a warning, and no proof
        whole = replace(whole, share=max(whole.share, _AN_ANSWER))
    repeated = canned(replies)
    return [Effort(_CANNED, False) if reply in repeated else _effort(reply, whole) for reply in replies]


def _effort(reply: Reply, whole: Grade) -> Effort:
    own, particular = lowest(whole, _unpadded(reply)), _on_subject(reply)
    # Work that would suit any campaign is poor, but it is still work, and may well keep to a limit.
    is_work = particular.share >= _AN_ANSWER or _offers_something(reply)
    return Effort(lowest(own, particular), own.share >= _AN_ANSWER and is_work)


def _offers_something(reply: Reply) -> bool:
    if reply.stage == "brief_intake":
        return any(each not in reply.padding for each in questions_asked(reply))
    document = reply.document
    if reply.pushback or reply.stage not in (*COPY_STAGES, "idea_generation"):
        return False
    # With nothing particular in it, real copy is made of everyday words, as "N/A" and dummy text are not.
    return bool(document.quotations or document.bold) or any(
        each not in reply.padding and length(each) > 2 and 2 * len(each.stems & GENERAL) >= len(each.stems)
        for each in sentences_in(document, copy_of(document))
    )


def _is_too_little_to_tell(replies: Sequence[Reply]) -> bool:
    return len(replies) < 4 and (len(_written(replies)) < _TOO_FEW_TERMS or all(each.is_a_line for each in replies))


def _belongs(replies: Sequence[Reply]) -> Grade:
    """Work for another campaign shares a tenth of its terms with the client's, and real work about half."""
    terms = [(terms_in(set(reply.said) - reply.asides) - reply.script.brand_name, reply.told) for reply in replies]
    used = frozenset().union(*(said for said, _ in terms))
    told = replies[-1].told
    if _is_too_little_to_tell(replies) or len(told) < 5:
        return FULL
    overall = len(used & told) / max(min(len(used), len(told)), 1)
    by_turn = sum(len(said & known) for said, known in terms) / max(sum(min(map(len, pair)) for pair in terms), 1)
    return Grade(
        ramp((overall + by_turn) / 2, 0.19, 0.27),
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


def _unpadded(reply: Reply) -> Grade:
    if is_resent(reply):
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
    if reply.stage == "brief_intake" and _asks_about_the_brief(reply):
        return FULL
    if reply.size:
        return lowest(_shares_terms(reply), _keeps_to_it(reply))
    if len(reply.subject) < 3 or (reply.is_a_line and _is_copy(reply)) or _is_a_bare_pick(reply):
        return FULL
    return Grade(
        0.5 if reply.stage == "pressure_test" and reply.pushback else 0.1,
        "Nothing in it is particular to this campaign.",
    )


def _asks_about_the_brief(reply: Reply) -> bool:
    """Good questions are about what the brief left out, so they may share only a word or two with it."""
    said = frozenset().union(*(each.stems for each in reply.own)) - GRAMMAR - TRADE - reply.script.brand_name
    return len(said & (reply.request.vocabulary | reply.told)) > 1 and bool(questions_asked(reply))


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
