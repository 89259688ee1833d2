"""The two errors that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input or usage. The message names the file, the place and the mend."""


class ProviderError(RuntimeError):
    """A model or agent gave no usable reply."""


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """Name the closest known word, or list them all."""
    known = list(known)
    close = get_close_matches(typed.lower(), known, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Use one of: {', '.join(known)}."
