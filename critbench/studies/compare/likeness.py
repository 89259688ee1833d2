"""Whether runs were scored alike, so that their numbers can be ranked."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum
from typing import Any

from critbench.errors import InputError
from critbench.files.runs import StoredRun

_MOST_NAMED = 5


def refuse_unlike(runs: Sequence[StoredRun]) -> None:
    """Raise `InputError` with every reason that these runs' scores do not measure the same thing."""
    reasons = [*_unlike_settings(runs), *_changed_scenarios(runs)]
    if reasons:
        listed = "".join(f"\n  - {reason}" for reason in reasons)
        raise InputError(
            f"These runs cannot be ranked together, since their scores do not measure the same thing:{listed}\n"
            "Run them again with the same scenario files, judges and --config, or compare them one at a time."
        )


def cautions(runs: Sequence[StoredRun]) -> Iterator[str]:
    """What differs, or is unusual, without being a reason to refuse."""
    settings = [run.manifest.settings for run in runs]
    if len({run.manifest.critbench_version for run in runs}) > 1:
        yield "The runs were made by different versions of CritBench, which may word the judges' prompts differently."
    served = any(judge.startswith("openai/") for judge in settings[0]["judges"])
    if served and len({each["base_url"] for each in settings}) > 1:
        yield "The judges were reached at different --base-url addresses. Check that they are the same models."
    if any(each["replay"] for each in settings):
        yield "Agents named sample: are recorded, model-written samples. They test no model."
    if not settings[0]["judges"]:
        yield "These scores are by the rules only. No judge read the work."


def _terms(run: StoredRun) -> dict[str, str]:
    """How the run was scored, in words that are equal when the scoring is."""
    settings = run.manifest.settings
    total = fsum(settings["weights"].values())
    terms = {
        "methods": "judges" if settings["judges"] else "rules only",
        "weights": _listed({name: f"{weight / total:.6g}" for name, weight in settings["weights"].items()}),
        "clients": f"live ({settings['client_model']}, {_listed(settings['client'])})"
        if settings["client_model"]
        else "scripted",
    }
    if not settings["judges"]:
        return terms | {"rules": f"those of CritBench {run.manifest.critbench_version}"}
    return terms | {"judges": " + ".join(settings["judges"]), "judges' settings": _listed(settings["judge"])}


def _listed(values: Mapping[str, Any]) -> str:
    return ", ".join(f"{name} {value}" for name, value in sorted(values.items()) if value is not None)


def _unlike_settings(runs: Sequence[StoredRun]) -> Iterator[str]:
    holders: dict[str, dict[str, StoredRun]] = {}
    for run in runs:
        for name, term in _terms(run).items():
            holders.setdefault(name, {}).setdefault(term, run)
    for name, by_term in holders.items():
        if len(by_term) > 1:
            yield f"The {name} differ: {'; '.join(f'{run.path} has {term}' for term, run in by_term.items())}."


def _changed_scenarios(runs: Sequence[StoredRun]) -> Iterator[str]:
    first: dict[str, tuple[str, StoredRun]] = {}
    changed: dict[str, list[str]] = {}
    for run in runs:
        for scenario, digest in run.manifest.settings["scenarios"].items():
            before, holder = first.setdefault(scenario, (digest, run))
            if digest != before:
                changed.setdefault(f"{holder.path} and {run.path}", []).append(scenario)
    for pair, scenarios in changed.items():
        yield f"The rubric, brand or messages differ between {pair} in: {some(scenarios)}."


def some(names: Sequence[str]) -> str:
    """The first few, and how many more."""
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
