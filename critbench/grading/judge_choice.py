"""Who gets to read the work."""

from collections.abc import Callable, Sequence

from critbench.errors import InputError
from critbench.llm.keys import has_openrouter_key
from critbench.model.config import Config


def choose_judges(
    config: Config,
    named: Sequence[str] | None,
    use_judges: bool | None,
    by_default: bool,
    notify: Callable[[str], None],
) -> list[str]:
    """The judges to ask. `use_judges` is `--panel` (True), `--no-judges` (False) or neither.

    With `by_default`, a key for OpenRouter is taken as a request for the panel.
    """
    if use_judges is False:
        return []
    if isinstance(named, str):
        raise InputError(f"judges: give a list, as in [{named!r}].")
    if named or use_judges:
        return list(dict.fromkeys(named or config.judges))
    if by_default and has_openrouter_key():
        notify(f"OPENROUTER_API_KEY is set, so these judges will read the work: {', '.join(config.judges)}.")
        return list(dict.fromkeys(config.judges))
    return []
