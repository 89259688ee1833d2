"""Waivers: naming findings, and matching waivers to them."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path

from critbench.files.authored import AuthoredFile
from critbench.files.documents import Piece
from critbench.files.journal import digest
from critbench.files.validation import validated
from critbench.model.gate import LOW_SCORE, GateFinding
from critbench.model.result import Finding
from critbench.model.waiver import Waiver, WaiverFile

_SENTENCE_BREAK = re.compile(r"(?<=[.!?。！？])[\"'”’)]*\s|\n\s*\n|\n(?=\s*(?:[-*+#>|]|\d+[.)]))")
_REACH = 300  # characters on each side of a quote, where no sentence ends sooner
_ID_LENGTH = 8
Key = tuple[str, str, str, str]


def waivers_beside(brand: Path) -> Path:
    return brand.with_name(f"{brand.stem}.waivers.yaml")


def sentence_around(text: str, start: int, end: int) -> tuple[int, int]:
    """The span of the sentence, or sentences, that a quote lies in."""
    low, high = max(0, start - _REACH), min(len(text), end + _REACH)
    before = [found.end() for found in _SENTENCE_BREAK.finditer(text, low, start)]
    after = _SENTENCE_BREAK.search(text, end, high)
    return before[-1] if before else low, after.start() if after else high


def with_context(findings: Sequence[Finding], piece: Piece, file: Path | None) -> list[GateFinding]:
    """Each finding with the copy that a waiver of it would depend on."""
    named, fingerprints = [], dict[str, str]()
    row_digest = digest(piece.text)[:16] if piece.row and findings else ""
    for finding in findings:
        if finding.quote and finding.start is not None:
            start, end = sentence_around(piece.text, finding.start, finding.start + len(finding.quote))
            context = " ".join(piece.text[start:end].split())
        else:
            # What was not read can change while the text stays the same.
            basis = "file" if finding.rule == "unread" and file else "text"
            if basis not in fingerprints:
                whole = _file_fingerprint(file) if basis == "file" and file else [piece.text, piece.asides]
                fingerprints[basis] = digest(whole)
            which = "" if finding.rule == LOW_SCORE else finding.message
            context = f"fingerprint {digest([fingerprints[basis], which])[:16]}"
        named.append(
            GateFinding(
                **{**vars(finding), "location": finding.location or piece.location},
                context=context,
                row_digest=row_digest,
            )
        )
    return named


def _file_fingerprint(path: Path) -> str:
    status = path.stat() if path.is_file() else None
    return _content_digest(path, status.st_mtime_ns, status.st_size) if status else ""


@lru_cache(maxsize=8)
def _content_digest(path: Path, changed: int, size: int) -> str:
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return f"{changed} {size}"


@dataclass(frozen=True)
class Waivers:
    """The waivers in one file, which need not exist yet."""

    path: Path | None
    entries: Sequence[Waiver]

    @classmethod
    def load(cls, path: Path | None) -> "Waivers":
        if path is None or not path.exists():
            return cls(path, [])
        file = AuthoredFile.read(path)
        is_emptied = not re.search(r"^\s*[^#\s]", file.text, re.MULTILINE)
        return cls(path, [] if is_emptied else validated(WaiverFile, file.data, [file]).waivers)

    def name_of(self, source: str, file: Path | None) -> str:
        """A file as waivers name it: the same from any working folder, and on a colleague's machine."""
        if file is None or self.path is None:
            return source
        try:
            return Path(os.path.relpath(file.resolve(), self.path.resolve().parent)).as_posix()
        except ValueError:  # on another drive
            return file.resolve().as_posix()

    def apply(self, source: str, findings: Sequence[GateFinding]) -> list[Waiver]:
        """Give one file's findings their ids and waivers. Return its waivers that no longer fit."""
        alike: dict[Key, list[GateFinding]] = defaultdict(list)
        repeats = Counter[tuple[Key, str]]()
        for finding in findings:
            key = waiver_key(source, finding)
            alike[key].append(finding)
            repeats[key, finding.location] += 1
            finding.id = digest([key, finding.location, repeats[key, finding.location]])[:_ID_LENGTH]
        for twins in alike.values():
            for finding in twins:
                finding.twins = len(twins)
        lapsed = []
        for waiver in (entry for entry in self.entries if entry.source == source):
            twins = alike.get(waiver_key(source, waiver), [])
            # A waiver follows its sentence to another place only where there is no twin to mistake it for.
            may_move = waiver.twins == len(twins) == 1
            fitting = [one for one in twins if may_move or place_of(one) == place_of(waiver)]
            if match := next((one for one in fitting if one.waiver is None), None):
                match.waiver = waiver
            elif not fitting:
                lapsed.append(waiver)
        return lapsed


def place_of(about: GateFinding | Waiver) -> str:
    return about.row_digest or about.location


def waiver_key(source: str, about: GateFinding | Waiver) -> Key:
    return source, about.rule, " ".join(about.quote.split()), " ".join(about.context.split())
