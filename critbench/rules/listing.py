"""Entries in a brand's lists as people type them: with notes, aliases, or several to a line."""

import re
from collections.abc import Iterator, Sequence

_NOTE = re.compile(
    r" [(\[](?P<bracketed>[^()\[\]]*)[)\]]$| ?(?:->|=>|→).*|(?: [-–—]|[:,;]) (?:use|say|try|prefer|write) .*",
    re.IGNORECASE,
)
_QUOTED_IN_A_RULE = re.compile(r"(?:avoid|no|never|don['’]t|do not)(?: use| say)? [\"“'‘](.+)[\"”'’]\.?", re.IGNORECASE)
_CONDITION = re.compile(r"(?:as|when|unless|if|in|except|only|for|about|of|the|verb|noun|adj\w*)\b", re.IGNORECASE)
_ALSO = re.compile(r"(?:or|also|and|aka|a\.k\.a\.|formerly|previously|now|ex|incl\w*\.?)[ :-]+(.+)", re.IGNORECASE)
_PARTING = re.compile(r" ?; ?| [/|] ")
_SLASH = re.compile(r"(?<=[^\W\d]{4})/(?=[^\W\d]{4})")
_COMMA = re.compile(r", (?!(?:inc|ltd|llc|plc|gmbh|co)\b)", re.IGNORECASE)
_NOT_THE_NAME = re.compile(
    r"^(?:@|https?://(?:www\.)?|www\.)|\.(?:com|io|ai|co|net|org|app|co\.uk)/?$"
    r"|,? (?:& )?(?:inc|ltd|limited|llc|plc|gmbh|ag|corp|co)\.?$",
    re.IGNORECASE,
)


def banned_in(entries: Sequence[str]) -> dict[str, bool]:
    """Each phrase that the entries ban, with whether they surely do."""
    found = [each for entry in entries for each in _phrases_in(entry, alone=len(entries) == 1)]
    return dict(sorted(found, key=lambda each: each[1]))


def _phrases_in(entry: str, alone: bool) -> Iterator[tuple[str, bool]]:
    text, note = _without_note(entry)
    quoted = _QUOTED_IN_A_RULE.fullmatch(text)
    parts = _PARTING.split(quoted[1] if quoted else text) + [also[1] for also in [_ALSO.fullmatch(note)] if also]
    for part in filter(None, parts) if any(map(str.isalnum, text)) else [text]:
        phrase = part.strip('"“” ').removeprefix(r"\b").removesuffix(r"\b") or part
        yield phrase, not _CONDITION.match(note)
        # "Live, laugh, love" is one phrase, so commas may part a list only where it has no other entry.
        pieces = _COMMA.split(phrase) if alone and phrase.count(",") > 1 else slashed(phrase)
        yield from ((piece, False) for piece in pieces if piece != phrase)


def slashed(phrase: str) -> list[str]:
    """The words of "cheap/budget". Those of "and/or" and "24/7" are too short to be alternatives."""
    return _SLASH.split(phrase) if " " not in phrase else [phrase]


def names_in(entry: str) -> list[str]:
    """The names in an entry as people say them: without a note, a legal form or the trappings of an address."""
    text, note = _without_note(entry)
    names = [name for part in _PARTING.split(text) for each in _COMMA.split(part) for name in slashed(each)]
    initials = "".join(word[0] for word in text.split())
    if also := _ALSO.fullmatch(note):
        names += [also[1]] if also[1][0].isupper() else []
    elif len(note) > 1 and note.replace(".", "") in (initials, initials.upper()):
        names.append(note)
    names += [f"{name[:-1].rstrip()} Plus" for name in names if name[-2:-1].isalpha() and name.endswith("+")]
    return [_NOT_THE_NAME.sub("", _NOT_THE_NAME.sub("", name)).strip() or name for name in names if name] or [entry]


def own_names(name: str) -> list[str]:
    """The ways in which a brand writes its own name."""
    spoken = _NOT_THE_NAME.sub("", name.strip()).strip()
    return [name, *(each for each in (spoken, spoken.removeprefix("The ")) if " " in each)]


def _without_note(entry: str) -> tuple[str, str]:
    entry = " ".join(entry.split())
    note = _NOTE.search(entry)
    return (entry[: note.start()], (note["bracketed"] or "").strip()) if note and note.start() else (entry, "")
