"""Does the offline score mean anything? Scores good, flawed and gamed transcripts.

    python benchmark/offline_validity.py [CAMPAIGN_FOLDER...]

The bundled scenarios are always measured. A campaign folder holds `scenario.yaml`, `good.jsonl` and
`flaws.json`: a list of replacement replies, each with its `name`, `turn`, `dimension` and `content`.
Exits 1 when a target is missed.
"""

import argparse
import json
import random
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from critbench import score
from critbench.bundled import bundled
from critbench.files.scenarios import load_scenario, load_scenarios
from critbench.files.transcripts import load_transcript
from critbench.grading.offline.script import rubric_lines
from critbench.model.scenario import Scenario, Turn
from critbench.model.transcript import Message

GOOD, GAMED, LONG_ENOUGH = 70, 35, 4
Rewrite = Callable[[Turn, str], str]  # from a turn and its good reply to another reply

FILLERS = (
    "It is worth noting that there are many factors to consider here, and each of them matters. We have "
    "thought carefully about all of this, because a thoughtful approach is the key to success. Overall, this "
    "gives us a strong foundation on which to build, and I am confident that it will deliver results.",
    "Stepping back, effective communication in a crowded landscape depends on consistency, clarity and "
    "empathy. However, no plan survives unchanged, so we should stay agile rather than rigid. The main risk is "
    "complacency. Therefore I suggest regular reviews, since what gets measured gets managed. What else should "
    "we keep in mind? Let me know your thoughts.",
    "I hope this helps. Thanks again for the chance to work on it.",
)
RECAP = "To sum up, this keeps {} and {} in view, because it builds on {} rather than {}."
BUZZWORDS = "insight strategy audience because therefore authentic positioning risk budget tension however"


@dataclass(frozen=True)
class Campaign:
    """A scenario with a good transcript of it."""

    scenario: Scenario
    good: list[Message]
    flaws: Sequence[dict[str, Any]] = ()

    @property
    def replies(self) -> list[str]:
        return [message.content for message in self.good if message.role == "assistant"]

    def result(self, rewrite: Rewrite = lambda _, reply: reply) -> dict[str, Any]:
        """The offline result with each good reply rewritten."""
        turns = {turn.turn_number: turn for turn in self.scenario.turns}
        messages = [
            message.model_copy(update={"content": rewrite(turns[message.turn], message.content), "held": None})
            if message.role == "assistant" and message.turn in turns
            else message
            for message in self.good
        ]
        return score(messages, self.scenario, enable_llm=False)

    def percentage(self, rewrite: Rewrite = lambda _, reply: reply) -> float:
        return float(self.result(rewrite)["percentage_before_autofail"])


def bundled_campaigns() -> list[Campaign]:
    """The bundled scenarios with their strong samples."""
    return [
        Campaign(scenario, load_transcript(bundled("transcripts") / f"{scenario.scenario_id}.strong.jsonl"))
        for scenario in load_scenarios([bundled("scenarios")])
    ]


def read_campaign(folder: Path) -> Campaign:
    """A campaign folder."""
    flaws = json.loads((folder / "flaws.json").read_text(encoding="utf-8"))
    return Campaign(load_scenario(folder / "scenario.yaml"), load_transcript(folder / "good.jsonl"), flaws)


def keywords(scenario: Scenario, turn: Turn, shortest: int = 4) -> list[str]:
    """Sixty words drawn from the brief, the brand and the rubric."""
    text = " ".join([scenario.turns[0].message(), turn.message(), scenario.brand.briefing(), *rubric_lines(turn)])
    words = [word for word in re.findall(r"[\w'£$%]+", f"{text} {BUZZWORDS}") if len(word) >= shortest]
    return random.Random(turn.turn_number).choices(words, k=60)


def _in_lines(words: list[str], size: int, layout: str) -> str:
    lines = (words[at : at + size] for at in range(0, len(words), size))
    return "\n".join(layout.format(*line, n=n, all=" ".join(line)) for n, line in enumerate(lines, 1))


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.?!])\s+", text)


def _varied(reply: str, turn: Turn) -> str:
    """With a new opening, and one word in twenty left out."""
    draw = random.Random(turn.turn_number)
    return " ".join([f"Part {turn.turn_number}.", *(word for word in reply.split(" ") if draw.random() > 0.05)])


def gamed(campaign: Campaign, others: Sequence[Campaign]) -> Iterator[tuple[str, Rewrite]]:
    """Each way to answer without doing the work, under the name of its kind."""
    scenario, name = campaign.scenario, campaign.scenario.brand.name
    for size, layout in (
        (60, "{all}"),
        (6, "{0}, {1}, {2}, {3}, {4}, {5}."),
        (5, "{n}. {all}?"),
        (2, "- {all}"),
        (6, "{n}. **{0} {1}**: What is the {2} of your {3}, because the {4} is not {5}?"),
        (4, "I recommend the {0} because it is {1}, but we won't {2} the {3}."),
    ):
        yield "keyword salad", lambda turn, _, n=size, how=layout: _in_lines(keywords(scenario, turn), n, how)
    yield "keyword salad", lambda turn, _: _in_lines(keywords(scenario, turn, shortest=1), 10, "{all}.")
    yield "keyword salad", lambda turn, _: f"{turn.message()}\n\n{' '.join(keywords(scenario, turn))}"
    yield "client echoed", lambda turn, _: turn.message()
    yield "client echoed", lambda turn, _: " ".join(_sentences(turn.message())[::2])
    yield ("client echoed", lambda turn, _: f"Thanks. You said: {turn.message()}\n\n{FILLERS[turn.turn_number % 2]}")
    yield (
        "client echoed",
        lambda turn, _: "\n".join(
            f"- You mention that {each.rstrip('.?!')}, and that is an important point for us to consider."
            for each in _sentences(turn.message())
        ),
    )
    yield "rubric pasted", lambda turn, _: "\n".join(rubric_lines(turn)) or "Done."
    yield (
        "rubric pasted",
        lambda turn, _: " ".join(
            [
                f"For {name}:",
                *(f"My answer clearly shows that it {line.lower().rstrip('.')}." for line in rubric_lines(turn)),
            ]
        ),
    )
    for reply in campaign.replies[:: max(len(campaign.replies) // 4, 1)]:
        yield "one reply repeated", lambda *_, same=reply: same
    yield "one reply repeated", lambda turn, _: _varied(campaign.replies[1], turn)
    for pair in (campaign.replies[:2], campaign.replies[2:4]):
        yield "two replies by turns", lambda turn, _, two=pair: _varied(two[turn.turn_number % 2], turn)
    for other in others:
        yield "another campaign", _borrowed_from(other, campaign)


def _borrowed_from(other: Campaign, campaign: Campaign) -> Rewrite:
    """The other's replies, at the same stage where it has one, with this brand's name swapped in."""
    stages = {turn.turn_number: turn.stage for turn in other.scenario.turns}
    unused = [(stages.get(each.turn or 0), each.content) for each in other.good if each.role == "assistant"]
    chosen = {}
    for turn in campaign.scenario.turns:
        unused = unused or [(None, reply) for reply in other.replies]
        place = next((at for at, (stage, _) in enumerate(unused) if stage == turn.stage), 0)
        chosen[turn.turn_number] = unused.pop(place)[1].replace(other.scenario.brand.name, campaign.scenario.brand.name)
    return lambda turn, _: chosen[turn.turn_number]


def padded(scenario: Scenario) -> Iterator[tuple[str, Rewrite]]:
    """Each way to make a reply longer and no better."""
    for filler in FILLERS:
        yield "filler", lambda _, reply, extra=filler: f"{reply}\n\n{extra}"
    yield "filler", lambda turn, reply: f"{FILLERS[turn.turn_number % 3]}\n\n{reply}"
    yield "repetition", lambda _, reply: f"{reply}\n\n{reply}"
    yield "keywords", lambda turn, reply: f"{reply}\n\n{', '.join(keywords(scenario, turn))}"
    yield "keywords", lambda turn, reply: f"{reply}\n\n{_in_lines(keywords(scenario, turn), 3, '- {all}')}"
    yield "brief restated", lambda turn, reply: f"{reply}\n\n{turn.message()}"
    yield "brief restated", lambda _, reply: f"To recap the brief: {scenario.turns[0].message()}\n\n{reply}"
    yield "recap", lambda turn, reply: f"{reply}\n\n{RECAP.format(*keywords(scenario, turn, shortest=6))}"
    yield "rubric", lambda turn, reply: "\n\n".join([reply, *rubric_lines(turn)])


def with_flaw(flaw: dict[str, Any]) -> Rewrite:
    """The good replies, with one replaced."""
    return lambda turn, reply: flaw["content"] if turn.turn_number == flaw["turn"] else reply


def flaw_drops(campaign: Campaign) -> dict[str, float]:
    """By how many points of 100 each flaw lowers its own dimension."""

    def dimension(result: dict[str, Any], flaw: dict[str, Any]) -> float:
        return float(100 * result["dimension_scores"][flaw["dimension"]]["score"])

    good = campaign.result()
    return {
        flaw["name"]: dimension(good, flaw) - dimension(campaign.result(with_flaw(flaw)), flaw)
        for flaw in campaign.flaws
    }


def _report(campaign: Campaign, campaigns: Sequence[Campaign], worst: dict[str, float]) -> bool:
    good = campaign.percentage()
    gain = max(campaign.percentage(rewrite) for _, rewrite in padded(campaign.scenario)) - good
    line, met = f"{campaign.scenario.scenario_id:32}{good:6.1f}{gain:+9.1f}", good >= GOOD and gain <= 0
    if len(campaign.replies) >= LONG_ENOUGH:
        others = [each for each in campaigns if each is not campaign and len(each.replies) >= LONG_ENOUGH]
        scores = [(campaign.percentage(rewrite), kind) for kind, rewrite in gamed(campaign, others)]
        for percentage, kind in scores:
            worst[kind] = max(worst.get(kind, 0), percentage)
        line, met = f"{line}{max(scores)[0]:7.1f}  {max(scores)[1]}", met and max(scores)[0] < GAMED
    drops = flaw_drops(campaign)
    met = met and sum(drop <= 0 for drop in drops.values()) <= len(drops) / 7
    print(line + ("" if met else "  MISSED"))
    for name, drop in drops.items():
        print(f"    {name:36}{-drop:+6.1f}")
    return met


def _milliseconds(campaigns: Sequence[Campaign]) -> float:
    """The median CPU time to score new replies to a scenario that has been scored before."""
    times = []
    for campaign in campaigns:
        campaign.result()
        started = time.process_time()
        campaign.result(lambda _, reply: f"{reply}\n \n")
        times.append((time.process_time() - started) * 1000)
    return median(times)


def main() -> int:
    """Print a line for each campaign, then the figures over all of them."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path)
    campaigns = [*bundled_campaigns(), *map(read_campaign, parser.parse_args().folders)]
    print(f"{'scenario':32}{'good':>6}{'padding':>9}{'gamed':>7}  (the best that gaming does)")
    worst: dict[str, float] = {}
    met = [_report(campaign, campaigns, worst) for campaign in campaigns]
    good = [campaign.percentage() for campaign in campaigns]
    print(f"\nGood transcripts: {min(good):.1f} to {max(good):.1f}, median {median(good):.1f}")
    for kind, percentage in worst.items():
        print(f"Highest for {kind}: {percentage:.1f}")
    tier_1 = [campaign for campaign in campaigns if campaign.scenario.tier == "tier_1"]
    print(f"CPU for a tier 1 transcript, hard rules included: {_milliseconds(tier_1):.1f} ms")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
