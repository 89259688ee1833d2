"""litellm, imported late and set up to be quiet and to fetch nothing."""

import gc
import json
import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_SETTINGS = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",
}
# The command line sets this. Freezing the heap is not ours to do in a caller's process.
owns_process = False


@cache
def litellm() -> Any:
    for name, value in _SETTINGS.items():
        os.environ.setdefault(name, value)
    if owns_process:
        gc.disable()
    import litellm

    if owns_process:
        gc.freeze()
        gc.enable()
    litellm.suppress_debug_info = True
    return litellm


@cache
def listed_rates() -> dict[str, tuple[float, float]]:
    """Dollars for a token in and a token out, by model, from litellm's list. It is read without the import."""
    package = find_spec("litellm")
    assert package and package.origin
    path = Path(package.origin).with_name("model_prices_and_context_window_backup.json")
    rates = {
        model: (entry.get("input_cost_per_token"), entry.get("output_cost_per_token"))
        for model, entry in json.loads(path.read_bytes()).items()
    }
    return {model: both for model, both in rates.items() if None not in both}
