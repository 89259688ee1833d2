"""Telling the YAML and JSON files that people write apart, by their keys."""

from typing import Literal

from critbench.files.authored import AuthoredFile
from critbench.model.base import as_name

Kind = Literal["scenario", "brand", "rubric", "waiver file", "settings file"]
_TELLING_KEYS: dict[Kind, set[str]] = {
    "scenario": {"scenario_id", "turns", "tier", "extends"},
    "rubric": {"criteria"},
    "waiver file": {"waivers"},
    "settings file": {"weights", "judges", "judge", "writer", "prices", "default_model"},
}


def kind_of(file: AuthoredFile) -> Kind:
    """What a file is meant to be, whether or not it is a valid one."""
    keys = set(map(as_name, file.data))
    return next((kind for kind, telling in _TELLING_KEYS.items() if keys & telling), "brand")
