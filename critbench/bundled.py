"""Where the scenarios, schemas, skills and sample transcripts live."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def bundled(folder: str) -> Path:
    """A folder that a wheel holds inside the package, and a clone beside it."""
    inside = _PACKAGE / "bundle" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder
