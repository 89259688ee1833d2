"""CritBench: is this AI-made creative work any good, and is it safe to send?"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from critbench.errors import InputError, ProviderError

if TYPE_CHECKING:
    from critbench.benchmarking import run as run
    from critbench.gating.api import gate as gate
    from critbench.novelty.build import build_index as build_index
    from critbench.novelty.index import open_index as open_index
    from critbench.novelty.measuring import measure_novelty as measure_novelty
    from critbench.scoring import score as score
    from critbench.studies.audit.api import audit as audit
    from critbench.studies.calibrate.api import calibrate as calibrate
    from critbench.studies.calibrate.sheet import export_blind_sheet as export_blind_sheet
    from critbench.studies.compare.api import compare as compare
    from critbench.studies.duel.api import duel as duel
    from critbench.studies.export import export_results as export_results
    from critbench.studies.export import load_results as load_results
    from critbench.studies.pick.api import pick as pick
    from critbench.studies.sweep.api import sweep as sweep

__version__ = "0.1.0"

# Imported on first use, so that the command line starts quickly.
_EXPORTS = {
    "build_index": "critbench.novelty.build",
    "measure_novelty": "critbench.novelty.measuring",
    "open_index": "critbench.novelty.index",
    "gate": "critbench.gating.api",
    "run": "critbench.benchmarking",
    "score": "critbench.scoring",
    "duel": "critbench.studies.duel.api",
    "sweep": "critbench.studies.sweep.api",
    "audit": "critbench.studies.audit.api",
    "calibrate": "critbench.studies.calibrate.api",
    "export_blind_sheet": "critbench.studies.calibrate.sheet",
    "compare": "critbench.studies.compare.api",
    "export_results": "critbench.studies.export",
    "load_results": "critbench.studies.export",
    "pick": "critbench.studies.pick.api",
}
__all__ = ["InputError", "ProviderError"]
__all__ += list(_EXPORTS)


def __getattr__(name: str) -> Any:
    if name not in _EXPORTS:
        raise AttributeError(f"module 'critbench' has no attribute {name!r}")
    return getattr(import_module(_EXPORTS[name]), name)
