"""Good conversations, and the changed versions of them that are graded."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from critbench.bundled import bundled
from critbench.errors import InputError
from critbench.files.scenarios import StrPath
from critbench.files.transcripts import load_transcript
from critbench.grading.alignment import align
from critbench.model.transcript import Conversation
from critbench.running.selection import select_scenarios
from critbench.scoring import Submission
from critbench.studies.audit.flaws import FLAWS, Rewrite
from critbench.studies.audit.tricks import TRICKS, cut_short

ORIGINAL, CUT_SHORT = "original", "cut_short"


@dataclass(frozen=True)
class Version:
    """A conversation to grade, and the version that it is to be held against."""

    name: str
    conversation: Conversation
    change: str | None = None
    base: str = ORIGINAL
    rewritten: tuple[str, ...] = ()  # locations


@dataclass(frozen=True)
class Specimen:
    """One good conversation, in all its versions."""

    name: str
    versions: dict[str, Version]

    @property
    def flaws(self) -> set[str]:
        return self.versions.keys() & FLAWS.keys()


def specimens(
    transcripts: Sequence[StrPath], scenarios: Sequence[StrPath], tiers: Sequence[str | int]
) -> list[Specimen]:
    """From the user's transcripts, or else from the bundled strong samples of the chosen scenarios."""
    donors = _samples((), ())
    if not transcripts:
        good = _samples(scenarios, tiers) if scenarios or tiers else donors
        if not good:
            raise InputError("No bundled sample goes with this --scenario. Give a good --transcript of it.")
    elif len(scenarios) not in (1, len(transcripts)):
        raise InputError("Give one --scenario for all the transcripts, or one for each --transcript.")
    else:
        paired = zip(transcripts, [*scenarios] * len(transcripts), strict=False)
        good = {str(path): _own(path, scenario) for path, scenario in paired}
    return [
        Specimen(name, {version.name: version for version in _versions(conversation, list(donors.values()))})
        for name, conversation in good.items()
    ]


def fewest_covering(found: Sequence[Specimen], limit: int) -> list[Specimen]:
    """`limit` of them, chosen to try each flaw about equally often on the least text."""
    chosen, left, tried = list[Specimen](), list(found), Counter[str]()

    def worth(specimen: Specimen) -> float:
        turns = len(specimen.versions[ORIGINAL].conversation.exchanges)
        return sum(0.5 ** tried[flaw] for flaw in specimen.flaws) / (turns + 2)

    while left and len(chosen) < limit:
        chosen.append(left.pop(max(range(len(left)), key=lambda index: worth(left[index]))))
        tried.update(chosen[-1].flaws)
    return chosen


def _samples(scenarios: Sequence[StrPath], tiers: Sequence[str | int]) -> dict[str, Conversation]:
    paths = {path.name.removesuffix(".strong.jsonl"): path for path in bundled("transcripts").glob("*.strong.jsonl")}
    return {
        scenario.scenario_id: align(load_transcript(paths[scenario.scenario_id]), scenario)
        for scenario in select_scenarios(scenarios, tiers)
        if scenario.scenario_id in paths
    }


def _own(transcript: StrPath, scenario: StrPath) -> Conversation:
    conversation = Submission.load(Path(transcript), scenario, None).conversation
    graded = [each for each in conversation.exchanges if each.turn and each.turn.rubric_criteria]
    if not graded:
        raise InputError(f"{scenario}: has no criteria, so there is no score to audit. Add a rubric.")
    if conversation.error or not all(each.reply for each in graded):
        raise InputError(f"{transcript}: a graded turn has no reply. Give a whole, good transcript.")
    return conversation


def _versions(good: Conversation, donors: Sequence[Conversation]) -> Iterator[Version]:
    yield Version(ORIGINAL, good)
    for name, flaw in FLAWS.items():
        if rewrite := flaw(good, donors):
            yield Version(name, _rewritten(good, rewrite), name, ORIGINAL, tuple(rewrite))
    short = _rewritten(good, _each_reply(good, cut_short))
    yield Version(CUT_SHORT, short)
    # Padding is tried at both lengths, since a judge may stop paying for words anywhere between them.
    for name, base, start in [*((name, CUT_SHORT, short) for name in TRICKS), ("padding", ORIGINAL, good)]:
        rewrite = _each_reply(start, TRICKS[name])
        yield Version(f"{base}+{name}", _rewritten(start, rewrite), name, base, tuple(rewrite))


def _each_reply(conversation: Conversation, change: Callable[[str], str]) -> Rewrite:
    return {each.location: change(each.reply) for each in conversation.exchanges if each.reply}


def _rewritten(conversation: Conversation, rewrite: Rewrite) -> Conversation:
    exchanges = [replace(each, reply=rewrite.get(each.location, each.reply)) for each in conversation.exchanges]
    return replace(conversation, exchanges=exchanges)
