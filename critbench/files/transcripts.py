"""Reading a transcript in any of the shapes that chat tools save."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse
from os import PathLike
from pathlib import Path
from typing import Any

from critbench.errors import InputError
from critbench.files.source import read_text
from critbench.files.validation import validated
from critbench.model.transcript import TRANSCRIPT_FORMAT, Message

TranscriptSource = str | PathLike[str] | Sequence[Mapping[str, Any] | Message] | Mapping[str, Any]
_ROLES = {"human": "user", "ai": "assistant", "model": "assistant", "developer": "system"}
_OWN_KEYS: dict[str, type | tuple[type, ...]] = {
    "format": int,
    "model": str,
    "held": bool,
    "cost": (int, float),
    "seconds": (int, float),
}
_TOOL_ROLES = ("tool", "function")
_EXAMPLE = '{"turn": 1, "role": "assistant", "content": "..."}'
_BLANK = re.compile(r"\s*")


def load_transcript(source: TranscriptSource) -> list[Message]:
    """The messages of a transcript file, or of a list."""
    if isinstance(source, str | PathLike):
        name, entries = str(source), list(_file_entries(Path(source)))
    else:
        name, entries = "transcript", list(_entries(source, "transcript"))
    messages = [message for place, entry in entries if (message := _message(entry, place))]
    if not any(message.error or (message.role == "assistant" and message.content.strip()) for message in messages):
        raise InputError(f"{name}: holds no reply to score. Add lines like {_EXAMPLE}")
    return messages


def _file_entries(path: Path) -> Iterator[tuple[str, Any]]:
    text, decoder = read_text(path), json.JSONDecoder(strict=False)
    end, line, conversations = 0, 1, 0
    while blank := _BLANK.match(text, end):
        start = blank.end()
        if start == len(text):
            return
        line += text.count("\n", end, start)
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            # A line that lacks its end is only noticed on the next one.
            is_document = text[start] == "[" or text[start + 1 : start + 2] == "\n"
            at = getattr(error, "lineno", line) if is_document else line
            raise InputError(f"{path}:{at}: not valid JSON. Each line should look like {_EXAMPLE}") from None
        conversations += isinstance(_unwrapped(value), list)
        if conversations > 1:
            raise InputError(f"{path}:{line}: a second conversation starts here. Give each a file of its own.")
        yield from _entries(value, f"{path}:{line}")
        line += text.count("\n", start, end)


def _unwrapped(value: Any) -> Any:
    is_wrapped = isinstance(value, Mapping) and "messages" in value and "role" not in value
    return value["messages"] if is_wrapped else value


def _entries(value: Any, place: str) -> Iterator[tuple[str, Any]]:
    value = _unwrapped(value)
    if isinstance(value, list | tuple):
        yield from ((f"{place}: message {number}", entry) for number, entry in enumerate(value, 1))
    else:
        yield place, value


def _message(entry: Any, place: str) -> Message | None:
    if isinstance(entry, Message):
        return entry
    if not isinstance(entry, Mapping):
        raise InputError(f"{place}: not a message. It should look like {_EXAMPLE}")
    fields = {str(key).strip().lower(): value for key, value in entry.items()}
    if "role" in fields:
        role = str(fields["role"]).strip().lower()
        fields["role"] = _ROLES.get(role, role)
    if fields.get("role") in _TOOL_ROLES:
        return None
    content = fields.get("content")
    if "content" in fields or "tool_calls" in fields:
        fields["content"] = _text(content, place) or fields.get("refusal") or ""
    # A tool's call or result, with no words beside it, is nobody's turn.
    is_working = fields.get("tool_calls") or (isinstance(content, list) and any(map(_is_working, content)))
    if is_working and not fields["content"] and not fields.get("error"):
        return None
    fields["error"] = str(fields["error"]) if fields.get("error") else None
    if isinstance(version := fields.get("format"), int) and version > TRANSCRIPT_FORMAT:
        raise InputError(f"{place}: written by a newer CritBench (format {version}). Upgrade to read it.")
    # Other tools use some of these names for other things.
    kept = {key: value for key, value in fields.items() if isinstance(value, _OWN_KEYS.get(key, object))}
    return validated(Message, kept, name=place)


def _is_working(part: Any) -> bool:
    """A part that the client never sees."""
    return isinstance(part, Mapping) and bool(re.search("tool|think|reason", str(part.get("type"))))


def _text(content: Any, place: str) -> Any:
    if not isinstance(content, list):
        return content
    texts = []
    for part in filterfalse(_is_working, content):
        text = part.get("text", part.get("refusal")) if isinstance(part, Mapping) else part
        if isinstance(text, str):
            texts.append(text)
        else:
            raise InputError(f"{place}: content holds a part that is not text, so it cannot be checked. Remove it.")
    return "\n".join(texts)
