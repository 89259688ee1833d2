"""Word lists and cues, read from data files.

A file has `[sections]`. A list's entries are parted by commas or lines. A cue is one line: a regular
expression on folded text (see `words.fold`) that matches whole words, with these short forms:

    a space     spaces or hyphens
    drop%       the word with its inflections
    @name       any entry of that list
    ~3          up to three words, with the spaces after them
    <a|b c|@d>  a group of plain words; the cue is tried only where every such group has one

Cues are compiled when first tried, so a text pays only for those that its own words call up.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import cast

import pcre2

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

    def keys(self, cue: str) -> list[list[frozenset[str]]]:
        """For each of a cue's `<groups>`, the stems of each of its entries."""
        groups = (self._spelt_out(group.split("|")) for group in _KEY_GROUP.findall(cue))
        return [[frozenset(map(stem, entry.replace("%", "").split())) for entry in group] for group in groups]

    def pattern(self, cue: str) -> re.Pattern[str]:
        """A cue, compiled."""
        expanded = self._expanded(_KEY_GROUP.sub(r"(?:\1)", cue))
        whole_words = rf"(?<!\w)(?<!\w')(?:{expanded})(?:(?!\w|'t\b)|(?<!\w))"
        # `re` compiles in Python, which for a few hundred cues is half of a short command's time.
        return cast(re.Pattern[str], pcre2.compile(whole_words, jit=False))

    def _spelt_out(self, entries: Iterable[str]) -> list[str]:
        return [word for entry in entries for word in (self.entries(entry[1:]) if _LIST.fullmatch(entry) else [entry])]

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
        return {" ": _SPACE, " ?": "[ -]{0,3}"}.get(short[0], short[0])


class _Cue:
    def __init__(self, lexicon: Lexicon, text: str) -> None:
        self.lexicon, self.text = lexicon, text
        self.first, *others = lexicon.keys(text) or [[frozenset[str]()]]
        self.others = [frozenset(map(_rarest, group)) for group in others]

    def has_the_rest(self, stems: frozenset[str]) -> bool:
        return not (self.others and any(map(stems.isdisjoint, self.others)))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return self.lexicon.pattern(self.text)


@cache
def _rarest(stems: frozenset[str]) -> str:
    return max(stems, key=lambda each: (each not in _STOP_STEMS, len(each), each), default="")


class Cues:
    """The signs of one thing, any of which will do."""

    def __init__(self, lexicon: Lexicon, name: str) -> None:
        self._lexicon, self._name = lexicon, name

    @cached_property
    def _cues(self) -> list[_Cue]:
        return [_Cue(self._lexicon, text) for text in self._lexicon.sections.get(self._name, ())]

    @cached_property
    def _by_key(self) -> dict[str, list[tuple[int, frozenset[str]]]]:
        by_key: dict[str, list[tuple[int, frozenset[str]]]] = {}
        for number, cue in enumerate(self._cues):
            for entry in cue.first:
                by_key.setdefault(_rarest(entry), []).append((number, entry))
        return by_key

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset(self._by_key)

    def _called_up(self, stems: frozenset[str]) -> list[tuple[_Cue, list[frozenset[str]]]]:
        """The cues whose key words are all there, and those that name none, each with the entries that fit."""
        keys = self._keys & stems
        if "" in self._keys:
            keys |= {""}
        if not keys:
            return []
        fitting: dict[int, list[frozenset[str]]] = {}
        for key in keys:
            for number, entry in self._by_key[key]:
                if entry <= stems:
                    fitting.setdefault(number, []).append(entry)
        cues = self._cues
        return [(cues[number], fitting[number]) for number in sorted(fitting) if cues[number].has_the_rest(stems)]

    def search(self, text: Sentence | str) -> re.Match[str] | None:
        """The first cue that matches a sentence, or a short stretch of folded text."""
        folded, stems = (text, _stems(text)) if isinstance(text, str) else (text.folded, text.stems)
        for cue, _ in self._called_up(stems):
            if found := cue.pattern.search(folded):
                return found
        return None

    def every(self, text: Sentence | str) -> list[re.Match[str]]:
        """Every match of every cue in a sentence, or a short stretch of folded text."""
        folded, stems = (text, _stems(text)) if isinstance(text, str) else (text.folded, text.stems)
        return [found for cue, _ in self._called_up(stems) for found in cue.pattern.finditer(folded)]

    def scan(self, document: Document) -> Sequence[tuple[Sentence, re.Match[str]]]:
        """Every match in a document with its sentence, in the sentences' order."""
        if self not in document.readings:
            document.readings[self] = self._matches_in(document)
        return cast("Sequence[tuple[Sentence, re.Match[str]]]", document.readings[self])

    def _matches_in(self, document: Document) -> list[tuple[Sentence, re.Match[str]]]:
        matches: list[tuple[Sentence, re.Match[str]]] = []
        for cue, entries in self._called_up(document.vocabulary):
            for sentence in set().union(*map(document.sentences_with, entries)):
                if cue.has_the_rest(sentence.stems):
                    matches += [(sentence, found) for found in cue.pattern.finditer(sentence.folded)]
        return sorted(matches, key=lambda match: match[0].index) if matches else matches

    def first(self, document: Document) -> Sentence | None:
        """The first sentence in which a cue matches."""
        return next((sentence for sentence, _ in self.scan(document)), None)


@lru_cache(maxsize=64)
def _stems(folded: str) -> frozenset[str]:
    return frozenset(map(stem, split_words(folded)[1::2]))


ENGLISH = Lexicon(Path(__file__).parent / "data", "words", "talk", "stance", "structure")
_STOP_STEMS = frozenset(map(stem, ENGLISH.entries("stop")))


def content_stems(stems: Iterable[str]) -> list[str]:
    """The stems that carry meaning: all but those of function words."""
    return [each for each in stems if each not in _STOP_STEMS]
