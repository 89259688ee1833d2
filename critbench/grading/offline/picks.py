"""Which options a reply really picks, as against those that it discusses or turns down."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from critbench.grading.offline.copytext import pasted_in
from critbench.grading.offline.naming import Mention, mentions
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.vocabulary import LEXICON
from critbench.text.document import Block, Document, Sentence

# From the plainest sign of a choice to the faintest. `praised`: "X is the strongest". `filed`: under a heading
# such as "Top two". `featured`: in bold, in a heading, or the first thing said.
Stance = Literal["picked", "praised", "filed", "conditional", "featured", "named", "doubted", "rejected"]

_PICKS_BEFORE, _PICKS_AFTER = LEXICON.cues("picks_before"), LEXICON.cues("picks_after")
_REJECTS_BEFORE, _REJECTS_AFTER = LEXICON.cues("rejects_before"), LEXICON.cues("rejects_after")
_OVER_PICKS, _OVER_REJECTS = LEXICON.cues("over_picks"), LEXICON.cues("over_rejects")
_CELL_PICKS, _CELL_REJECTS = LEXICON.cues("cell_picks"), LEXICON.cues("cell_rejects")
_CONDITIONAL, _RANKS = LEXICON.cues("conditional"), LEXICON.cues("ranks")
_DOUBTS = LEXICON.cues("doubts")
_TAKES_IT, _TURNS_IT_DOWN = LEXICON.cues("takes_it"), LEXICON.cues("turns_it_down")
_JOINED = re.compile(
    r"[\s\"',&+/.:)]*+(?:\([^()]{0,80}\)[\s,]*+)?"
    r"(?:(?:and|or|plus|then|with|alongside|together|paired|followed by|also|maybe|perhaps|"
    r"possibly)[\s,\"']++)*+[\s\"'(]*+"
)
_MOST_READ = 100
_REACH = 90  # characters either side of a name in which its verdict is looked for


@dataclass(frozen=True)
class Choice:
    """The options chosen and those merely named, by their place in the list, each with its sentence."""

    picked: dict[int, Sentence]
    named: dict[int, Sentence]


def choice_in(reply: Reply, names: Sequence[str], wanted: int) -> Choice:
    """What the reply chose from options that were listed in this order."""
    document = reply.document
    pasted = pasted_in(reply) | {each for each, kind in reply.padding.items() if kind == "keywords"}
    found = [mention for mention in mentions(document, names) if mention.sentence not in pasted]
    # A choice is made near the start or the end, and each verdict costs a read of its row.
    found = found[:_MOST_READ] + found[_MOST_READ:][-_MOST_READ:]
    stances: dict[Stance, dict[int, Sentence]] = {}
    for group in _joined(document, found):
        stance = _stance(document, group)
        for mention in group:
            stances.setdefault(stance, {}).setdefault(mention.option, mention.sentence)
    named = {mention.option: mention.sentence for mention in reversed(found)}
    return Choice(_decide(document, stances, wanted), named)


def _decide(document: Document, stances: dict[Stance, dict[int, Sentence]], wanted: int) -> dict[int, Sentence]:
    rejected = stances.get("rejected", {})
    picked = {
        option: sentence
        for option, sentence in stances.get("picked", {}).items()
        if not _is_withdrawn(sentence, rejected.get(option))
    }
    if len(picked) > wanted:
        picked = _announced(picked, wanted)
    for stance in ("praised", "filed", "conditional", "featured", "named"):
        if len(picked) >= wanted:
            break
        against = rejected | (stances.get("doubted", {}) if stance == "named" else {})
        more = {
            option: sentence
            for option, sentence in stances.get(stance, {}).items()
            if option not in against and option not in picked
        }
        if len(more) > wanted and not picked and stance != "conditional":
            more = _leading(document, more, wanted)
        # A name beside a pick, in its sentence, completes it: "X for wet days and Y for dry".
        beside = {option: sentence for option, sentence in more.items() if sentence in picked.values()}
        if not picked or (stance != "named" and len(picked) + len(more) <= wanted):
            picked |= more
        elif len(picked) + len(beside) <= wanted:
            picked |= beside
    return picked


def _is_withdrawn(picked: Sentence, rejected: Sentence | None) -> bool:
    """ "I'd pick X. On reflection, drop X." A reservation about a pick does not withdraw it."""
    return rejected is not None and rejected.index > picked.index and bool(_TURNS_IT_DOWN.search(rejected))


def _announced(picked: dict[int, Sentence], wanted: int) -> dict[int, Sentence]:
    """Later advice such as "keep X for spring" does not add to a choice that was complete."""
    first = next(iter(picked.values()))
    opening = {option: sentence for option, sentence in picked.items() if sentence is first}
    others = [sentence for sentence in picked.values() if sentence is not first]
    is_aside = all(sentence.block is not first.block and sentence.block.kind != "row" for sentence in others)
    return (
        opening
        if len(opening) == wanted and len(others) == 1 and is_aside and "also" not in others[0].stems
        else picked
    )


def _leading(document: Document, options: dict[int, Sentence], wanted: int) -> dict[int, Sentence]:
    """The names that open the reply on their own, or the head of a ranking."""
    opening = {option: sentence for option, sentence in options.items() if sentence.index == 0}
    alone = document.sentences[0].block
    # The first entry of a list that goes through them all is no choice.
    is_one_of_many = any(each.block.kind == alone.kind and each.block is not alone for each in options.values())
    if len(opening) == wanted and not (is_one_of_many and (wanted == 1 or alone.kind == "item")):
        return opening
    return dict(list(options.items())[:wanted]) if _RANKS.first(document) else options


def _joined(document: Document, found: Sequence[Mention]) -> list[list[Mention]]:
    """Names in one list, such as "X, Y and Z", share a verdict."""
    groups: list[list[Mention]] = []
    for mention in found:
        last = groups[-1][-1] if groups else None
        same_place = last and (
            last.sentence is mention.sentence
            or (last.option == mention.option and last.sentence.block is mention.sentence.block)
        )
        if last and same_place and _JOINED.fullmatch(document.folded, min(last.end, mention.start), mention.start):
            groups[-1].append(mention)
        else:
            groups.append([mention])
    return groups


def _stance(document: Document, group: list[Mention]) -> Stance:
    first, last = group[0], group[-1]
    block = first.sentence.block
    before = document.folded[max(first.sentence.start, first.start - _REACH) : first.start]
    closing = document.sentence_at(last.end - 1) or last.sentence
    after = document.folded[last.end : min(closing.end, last.end + _REACH)]
    opens = not any(map(str.isalpha, before))
    if block.kind == "row" and first.sentence.column <= 3 and opens and (verdict := _row_verdict(block)):
        return verdict
    if _REJECTS_BEFORE.search(before):
        return "rejected"
    is_picked = _PICKS_BEFORE.search(before)
    if is_picked or _PICKS_AFTER.search(after):
        return "conditional" if _CONDITIONAL.search(before) else "picked" if is_picked else "praised"
    heads = opens and first.sentence is block.sentences[0]
    if heads and (mark := _mark(block)):
        return mark
    if _REJECTS_AFTER.search(after):
        return "rejected"
    if opens and (sequel := _sequel(last)):
        return sequel
    if (filed := _filed_under(block)) and (filed == "rejected" or heads):
        return filed
    is_bold = (
        "**" in document.source[max(first.start - 3, 0) : first.start + 2]
        or "**" in document.source[last.end : last.end + 3]
    )
    is_brief = len(before.split()) <= 3 and len(after.split()) <= 1
    if is_bold or block.kind == "heading" or is_brief or (opens and first.sentence.index == 0 and after[:1] == ","):
        return "featured"
    return "doubted" if _DOUBTS.search(after) else "named"


def _mark(block: Block) -> Stance | None:
    if any(sign in block.text for sign in "❌✗✘🚫⛔"):
        return "rejected"
    return "picked" if any(sign in block.text for sign in "✅🏆🥇") else None


def _row_verdict(row: Block) -> Stance | None:
    """The last cell that gives a verdict. A bare yes or no before the end may answer "In budget?"."""
    openings = [next(cell) for _, cell in groupby(row.sentences, lambda sentence: sentence.column)]
    for opening in reversed(openings):
        is_sure = opening is openings[-1] or not opening.stems <= {"yes", "no"}
        if _CELL_REJECTS.search(opening) and (is_sure or len(openings) <= 3):
            return "rejected"
        if _CELL_PICKS.search(opening):
            return "picked" if is_sure else "filed"
    return _mark(row) if sum(map(row.text.count, "✅❌✗✘🏆🥇")) == 1 else None


def _sequel(mention: Mention) -> Stance | None:
    """A verdict given to "it" or "this one" later in the option's own paragraph."""
    block = mention.sentence.block
    place = mention.sentence.index - block.sentences[0].index
    for sentence in block.sentences[place : place + 5]:
        if _TURNS_IT_DOWN.search(sentence):
            return "rejected"
        if _TAKES_IT.search(sentence):
            return "picked"
    return None


def _filed_under(block: Block) -> Stance | None:
    """What the heading or lead-in above says of the options under it."""
    above = block.parent
    while above:
        if above.sentences and above.kind != "row":
            title = above.sentences[-1]
            if _OVER_REJECTS.search(title):
                return "rejected"
            if _OVER_PICKS.search(title) or _PICKS_BEFORE.search(title):
                return "filed"
        above = above.parent
    return None
