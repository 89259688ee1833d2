"""Word lists and cues, read from data files.

A file has `[sections]`. A list's entries are parted by commas or lines. A cue is one line: a regular
expression on folded text (see `words.fold`) that matches whole words, with these short forms:

    a space     spaces or hyphens
    drop%       the word with its inflections
    @name       any entry of that list
    ~3          up to three words, with the spaces after them
    <a|b c|@d>  a group of plain words, one of which must be there; the cue is tried only where one is

Cues are compiled when first tried, so a text pays only for those that its own words call up.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from critbench.text.blocks import Sentence
from critbench.text.document import Document
from critbench.text.words import split_words, stem

_KEY_GROUP = re.compile(r"(?<!P)<(?![=!])([^<>]+)>")
_SHORT_FORM = re.compile(r"\[[^\]]*\]|\\.|~(\d+) |@([a-z_]+)|([a-z])%| (?![*+])\??")
_LIST = re.compile(r"@[a-z_]+")
_SPACE = "[ -]++"


class Lexicon:
    """The sections of some data files, read on first use."""

    def __init__(self, folder: Path, *names: str, base: "Lexicon | None" = None) -> None:
        self._paths = [folder / f"{name}.txt" for name in names]
        self._base = base
        self._cues: dict[str, Cues] = {}

    @cached_property
    def sections(self) -> dict[str, list[str]]:
        sections = dict(self._base.sections) if self._base else {}
        for path in self._paths:
            for line in path.read_text(encoding="utf-8").splitlines():
                if line.startswith("[") and line.endswith("]") and line[1:-1].isidentifier():
                    lines = sections[line[1:-1]] = []
                elif line and not line.startswith("# "):
                    lines.append(line)
        return sections

    def entries(self, name: str) -> list[str]:
        """A list's entries, with those of any list that it names."""
        return self._spelt_out(entry for line in self.sections[name] for entry in line.split(", "))

    def words(self, name: str) -> frozenset[str]:
        """A list of plain words."""
        return frozenset(self.entries(name))

    def cues(self, name: str) -> "Cues":
        """A section of cues. One that no file has matches nothing."""
        if name not in self._cues:
            self._cues[name] = Cues(self, name)
        return self._cues[name]

    def keys(self, cue: str) -> set[str]:
        """The stems of which a text must have one for the cue to match. Empty if it names none."""
        group = _KEY_GROUP.search(cue)
        entries = self._spelt_out(group[1].split("|")) if group else []
        return {stem(max(entry.replace("%", "").split(), key=len)) for entry in entries}

    def pattern(self, cue: str) -> re.Pattern[str]:
        """A cue, compiled."""
        expanded = self._expanded(_KEY_GROUP.sub(r"(?:\1)", cue))
        return re.compile(rf"(?<!\w)(?<!\w')(?:{expanded})(?:(?!\w|'t\b)|(?<!\w))")

    def _spelt_out(self, entries: Iterable[str]) -> list[str]:
        return [
            word
            for entry in entries
            for word in (self.entries(entry[1:]) if _LIST.fullmatch(entry) else [entry])
        ]

    def _expanded(self, cue: str) -> str:
        return _SHORT_FORM.sub(self._long_form, cue)

    def _long_form(self, short: re.Match[str]) -> str:
        gap, name, last = short.groups()
        if gap:
            return rf"(?:[^ ]++ ++){{0,{gap}}}?"
        if name:
            return f"(?:{self._expanded('|'.join(self.entries(name)))})"
        if last:
            endings = {"e": "(?:e[sd]?|ing)", "y": "(?:ys?|ie[sd]|yed|ying)"}
            return endings.get(last, f"{last}(?:e?s|{last}?(?:ed|ing))?")
        return {" ": _SPACE, " ?": "[ -]*+"}.get(short[0], short[0])


class Cues:
    """The signs of one thing, any of which will do."""

    def __init__(self, lexicon: Lexicon, name: str) -> None:
        self._lexicon, self._name = lexicon, name
        self._compiled: dict[int, re.Pattern[str]] = {}

    @cached_property
    def _by_key(self) -> dict[str, list[int]]:
        by_key: dict[str, list[int]] = {}
        for number, cue in enumerate(self._lexicon.sections.get(self._name, ())):
            for key in self._lexicon.keys(cue) or [""]:
                by_key.setdefault(key, []).append(number)
        return by_key

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(self._by_key)

    def _called_up(self, text: Sentence | str) -> Iterator[tuple[re.Pattern[str], str]]:
        """The cues whose key words the text has, each with the text to try it on."""
        if isinstance(text, str):
            folded, keys = text, self._keys.intersection(map(stem, split_words(text)[1::2]))
        else:
            folded, keys = text.folded, self._keys & text.stems
        numbers = self._by_key.get("", [])
        if keys:
            numbers = sorted({*numbers, *(number for key in keys for number in self._by_key[key])})
        for number in numbers:
            if number not in self._compiled:
                self._compiled[number] = self._lexicon.pattern(self._lexicon.sections[self._name][number])
            yield self._compiled[number], folded

    def search(self, text: Sentence | str) -> re.Match[str] | None:
        """The first cue that matches a sentence, or a short stretch of folded text."""
        for pattern, folded in self._called_up(text):
            if found := pattern.search(folded):
                return found
        return None

    def every(self, text: Sentence | str) -> list[re.Match[str]]:
        """Every match of every cue in a sentence, or a short stretch of folded text."""
        return [found for pattern, folded in self._called_up(text) for found in pattern.finditer(folded)]

    def scan(self, document: Document) -> Iterator[tuple[Sentence, re.Match[str]]]:
        """Every match in a document, with its sentence."""
        keys = self._keys & document.vocabulary
        if keys or "" in self._keys:
            for sentence in document.sentences:
                if "" in self._keys or not keys.isdisjoint(sentence.stems):
                    for found in self.every(sentence):
                        yield sentence, found

    def first(self, document: Document) -> Sentence | None:
        """The first sentence in which a cue matches."""
        return next((sentence for sentence, _ in self.scan(document)), None)


ENGLISH = Lexicon(Path(__file__).parent / "data", "words", "talk", "structure")
_STOP_STEMS = frozenset(map(stem, ENGLISH.entries("stop")))


def content_stems(stems: Iterable[str]) -> list[str]:
    """The stems that carry meaning: all but those of function words."""
    return [each for each in stems if each not in _STOP_STEMS]
