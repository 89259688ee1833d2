"""Finding keys, and keeping them out of everything that is written."""

import os
import re
from pathlib import Path

from critbench.files.source import read_text

_SECRET_NAME = re.compile(r"(API_?KEY|ACCESS_KEY|AGENT_KEY|SECRET|_TOKEN)$")
_MAYBE_SECRET_NAME = re.compile(r"(_KEY|PASSWORD)$")
_NAMED_SECRET = re.compile(
    r"((?:api[-_]?key|access[-_]?key|token|secret|password)(?:=|: ?| ))(?=[^\s'\"]{0,200}\d)[^\s'\"]{8,}", re.I
)
_URL_SECRETS = re.compile(r"(?<=://)[^/\s@]+(?=@)|(?<=[?&])[\w-]*(?:key|token|secret|sig|code)[\w-]*=[^&\s]+", re.I)
_KEY_SHAPE = re.compile(r"\bsk-[\w*-]{8,}|(?<=Bearer )\S{8,}")
HIDDEN = "[hidden]"


def _dotenv() -> dict[str, str]:
    path = Path(".env")
    if not path.is_file():
        return {}
    from io import StringIO

    from dotenv import dotenv_values

    return {name: value for name, value in dotenv_values(stream=StringIO(read_text(path))).items() if value}


def has_openrouter_key() -> bool:
    return bool(os.environ.get("OPENROUTER_API_KEY", _dotenv().get("OPENROUTER_API_KEY")))


def load_dotenv() -> None:
    """Add this folder's `.env` to the environment, where litellm and agents look."""
    for name, value in _dotenv().items():
        os.environ.setdefault(name, value)


def without_keys(text: str, names: re.Pattern[str] = _SECRET_NAME) -> str:
    """The text with the value of every key in the environment hidden."""
    for name in filter(names.search, os.environ):
        value = os.environ[name].strip()
        # A placeholder such as "none" or "anything" is also a word that copy may use.
        if len(value) >= (16 if value.isalpha() else 6):
            text = text.replace(value, HIDDEN)
    return text


def redact(text: str) -> str:
    """An error, address or command with keys, and whatever looks like one, hidden."""
    text = without_keys(without_keys(text), _MAYBE_SECRET_NAME)
    return _NAMED_SECRET.sub(rf"\1{HIDDEN}", _KEY_SHAPE.sub(HIDDEN, _URL_SECRETS.sub(HIDDEN, text)))
