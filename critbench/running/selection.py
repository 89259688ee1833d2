"""Which scenarios a run plays."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from critbench.bundled import bundled
from critbench.errors import InputError
from critbench.files.scenarios import StrPath, load_scenarios, locate_scenario
from critbench.model.scenario import Scenario
from critbench.model.vocabulary import Tier


def select_scenarios(named: Sequence[StrPath], tiers: Sequence[str | int]) -> list[Scenario]:
    """From files, folders and the ids of bundled scenarios. With none named, all the bundled ones."""
    try:
        wanted = TypeAdapter(list[Tier]).validate_python(list(tiers))
    except ValidationError:
        raise InputError("--tier takes 0, 1, 2 or 3. Repeat it for several.") from None
    scenarios = load_scenarios([locate_scenario(Path(name)) for name in named] or [bundled("scenarios")])
    chosen = [scenario for scenario in scenarios if not wanted or scenario.tier in wanted]
    if not chosen:
        raise InputError(f"None of the {len(scenarios)} scenarios is in {' or '.join(wanted)}. Change --tier.")
    return chosen
