"""YAML and JSON that people write. Every value stays the text that was typed until a type reads it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

from critbench.errors import InputError
from critbench.files.source import MEGABYTE, read_text
from critbench.model.base import as_name

SUFFIXES = (".yaml", ".yml", ".json")
MAX_BYTES = 2 * MEGABYTE
MAX_VALUES = 200_000  # counted with aliases expanded
MAX_DEPTH = 40
_PHRASE_LISTS = ("banned_phrases", "competitors", "excludes", "demand")
_HASHTAG = re.compile(r"[ \t]+(#\w+)")
_PARTED_NUMBER = re.compile(r"\d(,\d{3})(?!\d)")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(eq=False)
class AuthoredFile:
    """A file's data, and the line of any place in it."""

    path: Path
    text: str

    @staticmethod
    def read(path: Path) -> "AuthoredFile":
        """Read afresh each time, but parsed again only when the text has changed."""
        return _with_text(path, read_text(path, MAX_BYTES))

    @cached_property
    def data(self) -> dict[str, Any]:
        data = self._from_json() if self.path.suffix.lower() == ".json" else self._from_yaml()
        if not isinstance(data, dict):
            found = "it is empty" if data is None else "it holds no `key: value` lines"
            raise InputError(f"{self.path}:1: {found}. `critbench init` writes examples.")
        return data

    def line_of(self, place: Sequence[str | int]) -> tuple[int, int]:
        """How many steps of `place` this file has, and the line of the last."""
        try:
            node = yaml.compose(self.text.replace("\t", " "), _Loader)
        except yaml.YAMLError:  # JSON that is not also YAML
            return 0, 1
        line = 1
        for depth, step in enumerate(place):
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                start = node = node.value[step]
            elif isinstance(node, yaml.MappingNode) and (
                entries := [entry for entry in node.value if as_name(entry[0].value) == as_name(step)]
            ):
                start, node = entries[-1]
            else:
                return depth, line
            line = start.start_mark.line + 1
        return len(place), line

    def _from_json(self) -> Any:
        try:
            return json.loads(self.text, parse_float=str, parse_int=str, object_pairs_hook=self._without_repeats)
        except json.JSONDecodeError as error:
            raise InputError(
                f"{self.path}:{error.lineno}: not valid JSON ({error.msg}). Check the commas and quotes there."
            ) from None
        except RecursionError:
            raise self._too_deep() from None

    def _without_repeats(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if key in mapping:
                raise InputError(f"{self.path}: '{key}' is given twice in one object. Join the two.")
            mapping[key] = value
        return mapping

    def _from_yaml(self) -> Any:
        try:
            self._check_depth()
            root = yaml.compose(self.text, _Loader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise InputError(
                f"{self.path}:{line}: not valid YAML ({error.problem}). "
                "Indent with spaces, and put quotes around text that holds a colon or starts with a symbol."
            ) from None
        except yaml.YAMLError:
            raise InputError(f"{self.path}: holds a control character. Remove it.") from None
        self._values_left = MAX_VALUES
        return None if root is None else self._value(root, 0)

    def _check_depth(self) -> None:
        # libyaml's composer recurses in C, where deep nesting would crash the process.
        depth = 0
        for event in yaml.parse(self.text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise self._too_deep()

    def _too_deep(self) -> InputError:
        return InputError(f"{self.path}: nested more than {MAX_DEPTH} levels deep. Flatten it.")

    def _value(self, node: yaml.Node, depth: int) -> Any:
        self._values_left -= 1
        if self._values_left < 0:
            raise InputError(f"{self.path}: more than {MAX_VALUES:,} values once aliases are expanded. Use fewer.")
        if depth > MAX_DEPTH:
            raise self._too_deep()
        if isinstance(node, yaml.SequenceNode):
            return [self._item(item, depth + 1) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, depth)
        if node.tag.startswith("!") or ":python/" in node.tag:
            raise InputError(f"{self._at(node)}: YAML reads '{node.tag}' as a tag. Put quotes around the text.")
        tag = None if getattr(node, "style", None) else _HASHTAG.match(self.text, node.end_mark.index)
        if tag and (" " in node.value or (node.value and tag[1][1].isdigit())):
            raise InputError(
                f"{self._at(node)}: YAML would drop {tag[1]} and all after it as a comment. "
                "Put quotes around the text or, for a comment, a space after the #."
            )
        return None if node.tag.endswith(":null") else node.value

    def _item(self, node: yaml.Node, depth: int) -> Any:
        value, end = self._value(node, depth), node.end_mark.index
        if isinstance(value, str) and (number := _PARTED_NUMBER.match(self.text, end - 1)):
            raise InputError(
                f"{self._at(node)}: YAML would part {value}{number[1]} at its comma. Put quotes around it."
            )
        if value is not None:
            return value
        rest_of_line = self.text[node.start_mark.index :].partition("\n")[0].strip()
        if not node.value and rest_of_line.startswith("#") and rest_of_line[1:2].strip():
            raise InputError(f"{self._at(node)}: YAML reads {rest_of_line} as a comment. Put quotes around it.")
        return node.value  # a listed `null` is a word

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, item in node.value:
            value = self._value(item, depth + 1)
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(f"{self._at(key)}: a key must be plain text. Put quotes around the line.")
            if key.tag.endswith(":merge"):
                for source in value if isinstance(value, list) else [value]:
                    if not isinstance(source, dict):
                        raise InputError(f"{self._at(key)}: `<<` merges mappings only. Point it at one.")
                    merged = source | merged
            elif key.value in own:
                raise InputError(f"{self._at(key)}: '{key.value}' is given twice. Join the two.")
            elif as_name(key.value) in _PHRASE_LISTS and _joins_lines(item):
                raise InputError(
                    f"{self._at(key)}: {key.value}: YAML joins these lines into one phrase. "
                    "Start each with a hyphen and a plain space."
                )
            else:
                own[key.value] = value
        return merged | own

    def _at(self, node: yaml.Node) -> str:
        return f"{self.path}:{node.start_mark.line + 1}"


def _joins_lines(node: yaml.Node) -> bool:
    is_folded = isinstance(node, yaml.ScalarNode) and node.style != "|"
    return is_folded and node.end_mark.line > node.start_mark.line


_with_text = lru_cache(maxsize=32)(AuthoredFile)


def merge(base: Any, over: Any) -> Any:
    """Mappings merge; anything else replaces."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    spelt = {as_name(key): key for key in base}
    over = {key if key in base else spelt.get(as_name(key), key): value for key, value in over.items()}
    return base | {key: merge(base.get(key), value) for key, value in over.items()}
