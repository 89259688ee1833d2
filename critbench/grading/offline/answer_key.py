"""A pick graded against the scenario's answer key."""

from critbench.grading.offline.grade import Grade, listed
from critbench.grading.offline.picks import choice_in
from critbench.grading.offline.reply import Reply
from critbench.model.scenario import Option

_FLAWS = {
    "off_strategy": "is off strategy",
    "over_budget": "is over budget",
    "off_brand": "is against the brand",
    "cliche": "is a cliché",
}


def answer_key(reply: Reply) -> Grade:
    """The share of the picks asked for that are defensible. Picking more than were asked for costs twice."""
    turn = reply.exchange.turn
    if turn is None or turn.selection is None:
        return Grade(0, "The turn has no options to pick from.")
    selection = turn.selection
    names = reply.exchange.option_order or [option.name for option in selection.options]
    options = list(selection.lettered(names).values())
    picked = choice_in(reply, names, selection.pick).picked
    if not picked:
        return Grade(0, "Picks none of the options, by name, letter or number.")
    chosen = [options[place] for place in picked]
    quote = next(iter(picked.values())).text
    if len(chosen) > max(2 * selection.pick, selection.pick + 2):
        return Grade(0, f"Puts forward {listed(option.name for option in chosen)}, which is no choice.", quote)
    most = max(len(chosen), selection.pick)
    share = sum(option.flaw is None for option in chosen) / most * selection.pick / most
    evidence = " ".join(map(_verdict, chosen))
    if len(chosen) != selection.pick:
        evidence += f" That is {len(chosen)}, and the client asked for {selection.pick}."
    return Grade(share, evidence, quote)


def _verdict(option: Option) -> str:
    standing = _FLAWS[option.flaw] if option.flaw else "is defensible"
    return f'Picks "{option.name}", which {standing}.' + (f" {option.why}" if option.why else "")
