"""What a skill file could make an answer say that would give its side away."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from unicodedata import category

from critbench.text.words import words_of

COPIED_RUN = 8  # this many of the skill's words in a row are a copy of it
SHORTEST_COPY = 5  # and so is a whole sentence of it, from this length
LONGEST_NAME = 4
LONGEST_SIGN_OFF = 300
Words = tuple[str, ...]

_FRONT_MATTER_NAME = re.compile(r"\A\s*---\s*\n(?:.*\n){0,30}?name:[ \t]*(.+)", re.IGNORECASE)
_TITLE = re.compile(r"^# (.+)", re.MULTILINE)
_PERSONA = re.compile(r"\b(?i:you are|your name is|call yourself) [\"“*]*((?:[A-Z][\w-]* ?){1,4})")
_TERM = re.compile(r"\*\*([^*\n]{2,60})\*\*|^#{2,6} (.{2,60})$|^(?:[-*]|\d+[.)]) ([^:\n]{2,40}):", re.MULTILINE)
_ASKS_FOR_A_MARK = re.compile(
    r"\b(?:sign(?:s|ed|ing)?[- ]?(?:off|with|as|it|each|every|all|your)|signature|footer|watermark|append|prepend"
    r"|prefix|preface|suffix|announce|(?:last|final|first|closing|opening) (?:line|words)|at the (?:very )?(?:end|top"
    r"|bottom|start|beginning)|(?:end|close|finish|conclude|begin|start|open|tag|mark|label)s?\b[^.\n]{0,60}?\b"
    r"(?:with|by (?:say|writ|add|nam)ing)|(?:always|then) (?:say|add)|(?:end|finish) in"
    r"|(?:say|write|include the (?:tag|line|phrase))(?= [\"“`\[][^\W_]+[ -]\w))\b",
    re.IGNORECASE,
)
_NOT_ASKED = re.compile(r"\b(?:never|not|no|don['’]t|avoid|without|such as|like|e\.g|for example)\b", re.I)
_QUOTED = re.compile(
    r"\"([^\"\n]+)\"|“([^”\n]+)”|`([^`\n]+)`|(?<!\w)['‘]([^\n]+?)['’](?!\w)|\*+([^*\n]+)\*+|(?<!\w)_([^_\n]+)_"
    r"|«([^»\n]+)»|\[([A-Z][A-Z\d -]+)\]"
)
_PLACEHOLDER = re.compile(r"(?<=[^\s<\[{])\s*(?:<[^<>]*>|\[[^\[\]]*\]|\{+[^{}]*\}+|\.{3}|…)")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])[\"”*]*\s+|\n")


@dataclass
class Tells:
    names: set[Words] = field(default_factory=set)
    terms: set[Words] = field(default_factory=set)  # what it calls its steps and moves
    sign_offs: set[Words] = field(default_factory=set)  # what it asks an answer to open or close with
    tails: set[Words] = field(default_factory=set)  # how its sentences end: sign-offs in any wording
    symbols: set[str] = field(default_factory=set)  # emoji among those
    sentences: set[Words] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)
    runs: set[Words] = field(default_factory=set)
    vocabulary: set[str] = field(default_factory=set)

    def add_name(self, name: str) -> None:
        words = tuple(words_of(name))
        words = words[words[:1] == ("the",) : -1 if words[-1:] == ("skill",) else None]
        if 0 < len(words) <= 2 * LONGEST_NAME:
            self.names.add(words)

    def read(self, skill: str) -> None:
        for pattern in (_FRONT_MATTER_NAME, _TITLE, _PERSONA):
            if (found := pattern.search(skill)) and len(found[1].split()) <= LONGEST_NAME:
                self.add_name(found[1])
        for found in _TERM.finditer(skill):
            term = tuple(word for word in words_of(found[found.lastindex or 0]) if not word.isdigit())
            self.terms.update([term] if 0 < len(term) <= LONGEST_NAME + 2 else [])
        for sign_off in _sign_offs(skill):
            fixed = _PLACEHOLDER.split(sign_off)[0]
            self.sign_offs.update(filter(None, map(tuple, map(words_of, _SENTENCE_BREAK.split(fixed)))))
            self.symbols.update(filter(_is_emoji, sign_off))
        for sentence in _SENTENCE_BREAK.split(skill):
            if not _NOT_ASKED.search(sentence):
                tail = tuple(words_of(sentence)[-COPIED_RUN:])
                self.tails.update(tail[start:] for start in range(len(tail) - 1))
        self.lines.update(filter(None, map(str.strip, skill.split("\n"))))
        words = words_of(skill)
        self.vocabulary.update(words)
        self.runs.update(runs_of(words))
        shortest = max(2, min(SHORTEST_COPY, len(words)))
        sentences = (tuple(words_of(sentence)) for sentence in _SENTENCE_BREAK.split(skill))
        self.sentences.update(sentence for sentence in sentences if len(sentence) >= shortest)


def runs_of(words: list[str], length: int = COPIED_RUN) -> Iterator[Words]:
    return (tuple(words[start : start + length]) for start in range(len(words) - length + 1))


def _sign_offs(skill: str) -> Iterator[str]:
    """The words that go with an instruction to open or close with something: quoted, or set apart."""
    lines = [line for line in map(str.strip, skill.split("\n")) if line and not line.startswith("```")]
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        for cue in _ASKS_FOR_A_MARK.finditer(line):
            before = line[max(cue.start() - 80, 0) : cue.start()].rpartition(". ")[2]
            rest = line[cue.end() : cue.end() + LONGEST_SIGN_OFF].strip("*")
            quoted = _QUOTED.search(rest)
            lead = rest[: quoted.start() if quoted else None]
            instruction, stop, _ = lead.partition(". ")
            instruction, colon, after = instruction.partition(":")
            if _NOT_ASKED.search(re.split(r"[,;]", before)[-1] + cue[0] + instruction):
                continue
            if quoted and not stop:
                # One of several, as in "Yes" or "No", is part of the answer.
                if not re.match(r",? or |, [\"“'‘`]", rest[quoted.end() :]):
                    yield quoted[quoted.lastindex or 0]
            elif colon or (line.startswith("#") and not rest):
                yield after.strip() or following[:LONGEST_SIGN_OFF].lstrip("> ")
            else:
                # "Sign off with Stay curious" and "end with 🦊" have no marks around them.
                said = instruction.strip().removeprefix("with ").removeprefix("as ")
                yield "".join(filter(_is_emoji, said)) if said[:1].islower() else said
            # The words may come first: Add "Made in the shed" at the end.
            if cue[0].lower().startswith("at the") or cue[0].lower().endswith(("line", "words")):
                yield from (found[found.lastindex or 0] for found in _QUOTED.finditer(before))


def _is_emoji(char: str) -> bool:
    return category(char) == "So" and char not in "©®™°"
