"""A run's judged questions: as a blind sheet for a person, and as the judges answered them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from random import Random
from typing import Any

from critbench.errors import InputError
from critbench.files.journal import digest
from critbench.files.runs import StoredRun
from critbench.files.scenarios import StrPath
from critbench.grading.alignment import align
from critbench.grading.panel import Fence
from critbench.model.criterion import Criterion
from critbench.model.result import Result
from critbench.reports.blind_sheet import write_blind_workbook
from critbench.reports.spreadsheets import write_table
from critbench.studies.calibrate.ratings import Cell, Ratings, name_key
from critbench.studies.stored import open_runs, table_path

DEFAULT_CONVERSATIONS = 20
_HEADER = ["part", "text", "scale", "score", "rater", "item", "group", "criterion", "kind"]
_QUESTION = "Question"
_HOW = (
    "Read each conversation from the top. On each Question row, type one number from its scale under score. "
    "Leave blank what you cannot judge. Type your name once under rater. Change nothing else."
)
_MOST_IN_A_ROW = 1200  # characters; Excel will not make a row tall enough for more
_MOST_LINES = 20


def export_blind_sheet(
    runs: StrPath | Sequence[StrPath], out: StrPath | None = None, *, limit: int | None = None, seed: int = 0
) -> dict[str, Any]:
    """Write a sheet of up to `limit` conversations, in random order, with no agent's name and no judge's grade."""
    stored = open_runs(runs)
    path = table_path(out or stored[0].path / "blind-sheet.xlsx")
    if path.exists():
        raise InputError(f"{path}: already exists, and may hold someone's ratings. Choose another name.")
    chosen = _spread(_judged(stored), limit or DEFAULT_CONVERSATIONS, Random(seed))
    rows = [_HEADER, ["How to rate", _HOW]]
    for number, (run, result) in enumerate(chosen, 1):
        rows += _conversation(run, result, f"Conversation {number} of {len(chosen)}")
    if path.suffix.lower() == ".xlsx":
        write_blind_workbook(path, rows)
    else:
        write_table(path, rows)
    return {"out": str(path), "conversations": len(chosen), "questions": sum(row[0] == _QUESTION for row in rows)}


def add_judges(ratings: Ratings, runs: Sequence[StoredRun]) -> None:
    """The judges' grades, under the names that the sheet gives the questions."""
    for run, result in _judged(runs):
        item, scenario = _item(result), run.scenario(result.metadata.scenario_id)
        ratings.groups[item] = scenario.scenario_id
        levels = {
            _name(turn.turn_number, criterion.criterion_id): criterion.levels
            for turn in scenario.turns
            for criterion in turn.rubric_criteria
        }
        for score in result.criterion_scores():
            name = _name(score.turn, score.criterion_id)
            cell = Cell(item, name_key(name))
            ratings.levels[cell] = list(levels[name])
            for judge, grade in score.judges.items():
                ratings.scores["judge"].setdefault(cell, {}).setdefault(judge, grade.points)


def _item(result: Result) -> str:
    """From the words alone, so that it hides the agent and still matches when other judges grade them."""
    return f"item-{digest([result.metadata.scenario_digest, result.metadata.replies_digest])[:10]}"


def _name(turn: int, criterion_id: str) -> str:
    return f"turn {turn}: {criterion_id}"


def _judged(runs: Sequence[StoredRun]) -> Iterator[tuple[StoredRun, Result]]:
    found = False
    for run in runs:
        for result in run.results():
            if any(score.judges for score in result.criterion_scores()):
                found = True
                yield run, result
    if not found:
        raise InputError(
            f"{runs[0].path}: no judge graded this run, so there is nothing to check against people. "
            "Run it with --panel or --judge."
        )


def _spread(judged: Iterator[tuple[StoredRun, Result]], limit: int, random: Random) -> list[tuple[StoredRun, Result]]:
    """A sample that takes in every scenario before it takes a second conversation from any."""
    by_scenario: dict[str, list[tuple[StoredRun, Result]]] = defaultdict(list)
    for _, pair in sorted({_item(result): (run, result) for run, result in judged}.items()):
        by_scenario[pair[1].metadata.scenario_id].append(pair)
    piles = [random.sample(pile, len(pile)) for pile in by_scenario.values()]
    random.shuffle(piles)
    chosen = list(filter(None, chain.from_iterable(zip_longest(*piles))))[:limit]
    return random.sample(chosen, len(chosen))


def _conversation(run: StoredRun, result: Result, title: str) -> Iterator[list[str]]:
    scenario = run.scenario(result.metadata.scenario_id)
    graded = {(score.turn, score.criterion_id) for score in result.criterion_scores() if score.judges}
    yield from _reading(title, scenario.brand.briefing())
    for exchange in align(run.messages(result), scenario).exchanges:
        yield from _reading(f"Client, {exchange.location}", exchange.request)
        yield from _reading(f"Agency, {exchange.location}", _anonymous(exchange.reply or "(no reply)"))
        if (turn := exchange.turn) is None:
            continue
        asked = [each for each in turn.rubric_criteria if (turn.turn_number, each.criterion_id) in graded]
        # The person is told what the judges were told.
        if asked and (guidance := "\n".join(filter(None, [*turn.expected_behaviors, turn.context_notes]))):
            yield from _reading("Expected", guidance)
        for criterion in asked:
            place = [_item(result), scenario.scenario_id, _name(turn.turn_number, criterion.criterion_id)]
            yield [_QUESTION, criterion.description, _scale(criterion), "", "", *place, "human"]


def _anonymous(reply: str) -> str:
    """As the judges saw it, without the tags around it."""
    return Fence([]).anonymous("reply", reply).partition("\n")[2].rpartition("\n")[0]


def _scale(criterion: Criterion) -> str:
    guide = criterion.scoring_guide
    return "\n".join(f"{level} = {guide[level]}" if level in guide else str(level) for level in criterion.levels)


def _reading(label: str, text: str) -> Iterator[list[str]]:
    """A text over as many rows as it takes to show all of it."""
    held: list[str] = []
    for line in re.findall(rf"\S.{{0,{_MOST_IN_A_ROW}}}(?!\S)|\S{{1,{_MOST_IN_A_ROW}}}", text):
        if held and (len(held) >= _MOST_LINES or sum(map(len, held)) + len(line) > _MOST_IN_A_ROW // 2):
            yield [label, "\n".join(held)]
            label, held = "", []
        held.append(line)
    yield [label, "\n".join(held)]
