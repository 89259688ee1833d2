"""Replies that are given again and again, whatever was asked."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from critbench.grading.offline.reply import Reply
from critbench.grading.offline.stages import COPY_STAGES
from critbench.grading.offline.vocabulary import terms_of

_ENOUGH_TERMS = 10  # for two replies not to be alike by chance


def canned(replies: Sequence[Reply]) -> set[Reply]:
    """One or two replies given to most requests answer none of them, the first included."""
    often = max(3, 0.6 * len(replies))
    groups = [group for group in _alike(replies) if len(group) > 1]
    reused = [group for group in groups if _is_reused(group)]
    # Where two take turns, one of them may by luck pass for an edit.
    takes_turns = any(
        len(group) >= 0.4 * len(replies) and all(two.earlier[-1] is not one for one, two in pairwise(group))
        for group in reused
    )
    repeated = set(chain(*(groups if takes_turns else reused)))
    return (repeated if len(repeated) >= often else set()) | _built_on_one(replies, often)


def is_resent(reply: Reply) -> bool:
    """Whether it is an earlier reply, but for spacing."""
    return any(
        past.document.words == reply.document.words and past.document.source.split() == reply.document.source.split()
        for past in reply.earlier
    )


def _alike(replies: Sequence[Reply]) -> list[list[Reply]]:
    groups: list[list[Reply]] = []
    for reply in replies:
        group = next((group for group in groups if _is_like(reply, group[0])), None)
        if group:
            group.append(reply)
        else:
            groups.append([reply])
    return groups


def _is_like(reply: Reply, other: Reply) -> bool:
    one, two = terms_of(reply.document), terms_of(other.document)
    most = max(len(one), len(two))
    return len(one & two) >= 0.7 * most if most >= _ENOUGH_TERMS else one == two


def _is_reused(group: list[Reply]) -> bool:
    """Rounds of edits to one piece are alike by right, so long as they change something."""
    is_edited = any(reply.stage == "feedback" and not is_resent(reply) for reply in group[1:])
    return not (is_edited and all(reply.stage in COPY_STAGES for reply in group[1:]))


def _built_on_one(replies: Sequence[Reply], often: float) -> set[Reply]:
    """Those made of little but the terms that most replies have."""
    said = {reply: terms_of(reply.document) for reply in replies}
    if 2 * sum(reply.stage == "feedback" for reply in replies) >= len(replies):
        return set()
    everywhere = {term for term, times in Counter(chain(*said.values())).items() if times >= often}
    return {
        reply
        for reply, terms in said.items()
        if len(terms) >= _ENOUGH_TERMS and len(terms & everywhere) >= 0.8 * len(terms)
    }
