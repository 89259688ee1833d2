"""litellm, imported late and set up to be quiet and to fetch nothing."""

import gc
import os
from functools import cache
from typing import Any

_SETTINGS = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_MODE": "PRODUCTION",
    "OR_APP_NAME": "CritBench",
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
