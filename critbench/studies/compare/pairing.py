"""Which entries are set against which."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from pathlib import Path

from critbench.errors import InputError, did_you_mean
from critbench.studies.compare.entries import Entry

Pair = tuple[Entry, Entry]


def histories(entries: Sequence[Entry]) -> dict[str, list[Entry]]:
    """Each agent's entries, oldest first."""
    by_agent: dict[str, list[Entry]] = {}
    for entry in sorted(entries, key=lambda entry: entry.run.manifest.created):
        by_agent.setdefault(entry.agent, []).append(entry)
    return by_agent


def changes(entries: Sequence[Entry], baseline: str | None) -> list[Pair]:
    """Each candidate and its baseline: the pairs in which a regression is looked for."""
    runs = list(dict.fromkeys(entry.run.path for entry in entries))
    if baseline is not None:
        return _against(_named(entries, baseline), entries)
    if steps := [(past[-1], past[-2]) for past in histories(entries).values() if len(past) > 1]:
        return steps
    return _against([entries[0]], entries) if len(runs) == len(entries) == 2 else []


def families(entries: Sequence[Entry], checked: Sequence[Pair]) -> dict[str, list[Pair]]:
    """The pairs to test, each once, in the families within which p is corrected."""
    pasts = histories(entries).values()
    wanted = {
        "change": list(checked),
        "rivals": list(combinations([past[-1] for past in pasts], 2)),
        "history": [
            *((later, earlier) for past in pasts for earlier, later in pairwise(past)),
            *((past[-1], past[0]) for past in pasts if len(past) > 2),
        ],
    }
    seen: set[frozenset[Entry]] = set()
    for name, pairs in wanted.items():
        wanted[name] = [pair for pair in pairs if frozenset(pair) not in seen]
        seen.update(map(frozenset, pairs))
    return wanted


def _named(entries: Sequence[Entry], baseline: str) -> list[Entry]:
    folder = Path(baseline).resolve()
    found = [entry for entry in entries if entry.run.path.resolve() == folder]
    found = found or [entry for entry in entries if baseline in (entry.label, entry.agent)]
    if not found:
        known = dict.fromkeys(name for entry in entries for name in (entry.agent, str(entry.run.path)))
        raise InputError(f"--baseline {baseline}: not one of these runs or agents. {did_you_mean(baseline, known)}")
    return found


def _against(baselines: Sequence[Entry], entries: Sequence[Entry]) -> list[Pair]:
    """The newest of each agent against its namesake among the baselines, or against the only baseline."""
    by_agent = {agent: past[-1] for agent, past in histories(baselines).items()}
    only = next(iter(by_agent.values())) if len(by_agent) == 1 else None
    others = histories([entry for entry in entries if entry not in baselines])
    return [(past[-1], base) for agent, past in others.items() if (base := by_agent.get(agent, only))]
