"""A choice among concepts: whether it is one, and how it is argued."""

import re
from functools import lru_cache

from critbench.grading.offline.grade import Grade, blend, counted, enough, listed, ramp
from critbench.grading.offline.ideas import MOST_OPTIONS, offered
from critbench.grading.offline.picks import Choice, choice_in
from critbench.grading.offline.reasoning import reasons
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import terms_in
from critbench.grading.offline.vocabulary import LEXICON, spelt
from critbench.text.concepts import NUMBER_WORDS, concepts
from critbench.text.words import stems_of

_GROUNDS = {name: LEXICON.cues(f"ground_{name}") for name in ("cost", "strategy", "result", "delivery")}
_TASTE, _RISK = LEXICON.cues("taste"), LEXICON.cues("names_risk")
_NUMBER = r"(\d|one|two|three|four|five)"
_HOW_MANY = re.compile(
    r"\b(?:which|pick|choose|select|top|best|strongest|recommend|shortlist|only|fund|afford|make|"
    rf"keep) (?:the |your )?{_NUMBER}\b"
    rf"(?![,.]\d)|\b{_NUMBER} (?:strongest|best|favou?rites?)\b"
)


def options_before(reply: Reply) -> list[str]:
    """What there was to choose from: the client's options, or the concepts that the writer proposed."""
    turn = reply.exchange.turn
    if turn and turn.selection:
        return list(reply.exchange.option_order) or [option.name for option in turn.selection.options]
    listing = [block for block in reply.request.blocks if block.kind == "item" or block.label]
    if len(listing) > 1 and len(brought := concepts(reply.request)) > 1:
        return [concept.name for concept in brought]
    proposer = reply.latest("idea_generation", "hook_development") or (reply.earlier[-1] if reply.earlier else None)
    return [concept.name for concept in offered(proposer)] if proposer else []


def number_wanted(reply: Reply) -> int | None:
    """How many the client asked to have picked."""
    turn = reply.exchange.turn
    if turn and turn.selection:
        return turn.selection.pick
    found = _HOW_MANY.search(reply.request.folded)
    word = found and (found[1] or found[2])
    return (int(word) if word.isdigit() else NUMBER_WORDS[word]) if word else None


@lru_cache(maxsize=16)
def argued_choice(reply: Reply) -> Grade:
    """Names what was proposed, gives reasons from the brief, and says why the rest lose."""
    names = options_before(reply)[:MOST_OPTIONS]
    if len(names) < 2:
        return _argument(reply, frozenset())
    wanted = number_wanted(reply)
    choice = choice_in(reply, names, wanted or 1)
    argument = _argument(reply, frozenset(stems_of(" ".join(names))))
    made = _made(choice, names, wanted)
    others = len(choice.named.keys() - choice.picked.keys())
    rest = len(names) - len(choice.picked)
    weighed = Grade(ramp(others, 0, max(min(rest, 3), 1)), f"Weighs {others} of the other {rest}.")
    # Naming the losers counts only as far as there is an argument.
    share = made.share * argument.share * (0.85 + 0.15 * weighed.share)
    return Grade(
        max(share, 0.15 * made.share),
        f"{made.evidence} {argument.evidence} {weighed.evidence}",
        argument.quote or made.quote,
    )


def _made(choice: Choice, names: list[str], wanted: int | None) -> Grade:
    if not choice.picked:
        return Grade(0.15, f"Picks none of the options that were on the table ({listed(names, 3)}).")
    number = len(choice.picked)
    evidence = f"Picks {listed(names[place] for place in choice.picked)}"
    quote = next(iter(choice.picked.values())).text
    if number == wanted or (wanted is None and number <= max(len(names) // 2, 1)):
        return Grade(1, f"{evidence}.", quote)
    asked = f"the client asked for {wanted}" if wanted else "a choice would be fewer"
    return Grade(0.4 if number == len(names) else 0.7, f"{evidence}, where {asked}.", quote)


def _argument(reply: Reply, names: frozenset[str]) -> Grade:
    """Sentences of taste count against, and neither they nor the options' names count as reasons."""
    taste = [sentence for sentence in reply.document.sentences if _TASTE.search(sentence)]
    by_taste = set(taste)
    # An option's name is not a reason, but it ties the reason beside it to this campaign.
    argued = [each for each in reply.pointed if each not in by_taste]
    tied = (terms_in(argued) & reply.subject) - names
    grounds = [name for name, cues in _GROUNDS.items() if any(map(cues.search, argued))]
    risk = next(filter(_RISK.search, argued), None)
    target = min(8, max(len(reply.subject) / 4, 2))
    ties = Grade(
        enough(len(tied), target),
        f"Its reasons draw on {listed(spelt(reply.document, tied))}." if tied else "No reason draws on the brief.",
    )
    breadth = Grade(
        ramp(len(grounds), 0, 3), f"Argues from {', '.join(grounds) or 'no ground such as cost or strategy'}."
    )
    candour = Grade(bool(risk), "Names a risk." if risk else "Names no risk.")
    argument = blend((4, ties), (3, breadth), (2, reasons(reply)), (1, candour))
    whim = Grade(
        1 - 0.7 * ramp(len(taste) / max(len(taste) + len(argued), 1), 0.1, 0.5),
        f"Rests on taste in {counted(len(taste), 'sentence')}.",
        taste[0].text if taste else "",
    )
    return argument.scaled(whim)
