"""Judges' replies, kept so that the same question is never paid for twice."""

import os
from dataclasses import asdict
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from critbench.files.journal import Journal, digest
from critbench.llm.request import Reply, Request

CACHE_FORMAT = 1


def request_key(request: Request, destination: str | None) -> str:
    """Changes with anything that could change the reply, and with the repeat number."""
    sampling = request.sampling.model_dump()
    return digest([request.model, destination, request.messages, sampling, request.schema, request.repeat])


class ReplyCache:
    """A file a reply, in the user's cache folder. It only saves money, so its faults stop nothing."""

    def __init__(self) -> None:
        root = Path(os.environ.get("CRITBENCH_CACHE_DIR") or user_cache_path("critbench"))
        self.folder = root / f"replies-{CACHE_FORMAT}"

    def get(self, key: str) -> str | None:
        try:
            return (self.folder / key).read_bytes().decode()
        except (OSError, ValueError):
            return None

    def put(self, key: str, text: str) -> None:
        draft = self.folder / f".{uuid4().hex}"
        try:
            # Replies quote unreleased work.
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(text.encode())
            draft.replace(self.folder / key)
        except OSError:
            return


class CallLog:
    """Every prompt and reply about one piece of work. A resumed run reads its answers back from here."""

    def __init__(self, path: Path) -> None:
        self._journal = Journal(path)
        self._replies = {entry["key"]: Reply(**entry["reply"]) for entry in self._journal if "reply" in entry}

    @property
    def has_replies(self) -> bool:
        """Whether an earlier start of the run left any."""
        return bool(self._replies)

    def get(self, key: str) -> Reply | None:
        return self._replies.get(key)

    def add(self, key: str, request: Request, outcome: Reply | str) -> None:
        """Keep a reply, or the error that came in its place."""
        asked = {"model": request.model, "key": key, "messages": request.messages, "schema": request.schema}
        self._journal.append(asked | ({"error": outcome} if isinstance(outcome, str) else {"reply": asdict(outcome)}))
