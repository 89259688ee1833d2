"""From what a user names to the pieces to check."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from critbench.errors import InputError, did_you_mean
from critbench.files.documents import SPREADSHEETS, Gap, Piece, find_files, read_pieces
from critbench.files.documents.finding import is_path
from critbench.files.documents.plain import piece_of
from critbench.files.documents.rows import NoSuchColumnError
from critbench.files.source import read_text
from critbench.files.tables import column_key
from critbench.gating.outputs import is_own_output
from critbench.model.gate import Skipped


@dataclass
class Inputs:
    pieces: list[Piece] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)  # by source
    skipped: list[Skipped] = field(default_factory=list)
    columns: Sequence[str] = ()

    def columns_left_out(self) -> list[str]:
        chosen, others = set(map(column_key, self.columns)), dict[str, list[str]]()
        for piece in self.pieces if chosen else ():
            others.setdefault(piece.source, []).extend(one for one in piece.header if column_key(one) not in chosen)
        return [
            f"{source}: The columns not chosen ({', '.join(dict.fromkeys(names))})"
            for source, names in others.items()
            if names
        ]

    def refuse_unknown_columns(self) -> None:
        """One mistyped column among several would leave its copy unread, and the rest green."""
        known = {column_key(name): name for piece in self.pieces for name in piece.header}
        for column in self.columns if known else ():
            if column_key(column) not in known:
                raise InputError(f"--column: no sheet has a column '{column}'. {did_you_mean(column, known.values())}")


def gather(
    paths: Iterable[str | os.PathLike[str]],
    texts: Mapping[str, str],
    settings_files: Mapping[Path, str],
    columns: Sequence[str],
    exclude: Sequence[str],
) -> Inputs:
    """Every piece, readable or not. `settings_files` says what the gate's own inputs are, to leave them out."""
    inputs, named = Inputs(columns=columns), list(map(Path, paths))
    roles = {os.path.realpath(path): role for path, role in settings_files.items()}
    lacking_columns = []

    def leave_out(path: Path, reason: str = "excluded") -> None:
        inputs.skipped.append(Skipped(source=str(path), reason=reason))

    for path in find_files(named, exclude, leave_out):
        role = roles.get(os.path.realpath(path))
        # A checked copy of a spreadsheet may be named to be checked again.
        if not role and not (path in named and path.suffix.lower() in SPREADSHEETS) and is_own_output(path):
            role = "written by the gate"
        if role:
            leave_out(path, role)
            continue
        inputs.files[str(path)] = path
        try:
            inputs.pieces += read_pieces(path, columns)
        except InputError as error:
            inputs.pieces.append(_unreadable(str(path), error))
            lacking_columns += [error] if isinstance(error, NoSuchColumnError) else []
    spreadsheets = sum(path.suffix.lower() in SPREADSHEETS for path in inputs.files.values())
    if lacking_columns and len(lacking_columns) == spreadsheets:
        raise lacking_columns[0]
    inputs.refuse_unknown_columns()
    inputs.pieces += [_text_piece(source, text) for source, text in texts.items()]
    if not inputs.files and not any(text.strip() for text in texts.values()):
        where = ", ".join([*map(str, named), *texts]) or "what was given"
        left_out = "".join(f" {skipped.source} is {skipped.reason}." for skipped in inputs.skipped[:3])
        raise InputError(f"Nothing to check in {where}.{left_out} Name a file or a folder that holds copy.")
    return inputs


def _text_piece(source: str, text: str) -> Piece:
    try:
        piece = piece_of(text, source)
    except InputError as error:
        return _unreadable(source, error)
    return piece if piece.has_text else Piece(source, unread=[Gap("", "Empty: it holds no copy.", "Supply it.")])


def _unreadable(source: str, error: InputError) -> Piece:
    reason, _, fix = str(error).removeprefix(f"{source}: ").partition(". ")
    return Piece(source, unread=[Gap("", f"{reason[0].upper()}{reason[1:].rstrip('.')}.", fix or "Check it by eye.")])


def read_brief(brief: str | os.PathLike[str]) -> tuple[str, list[Gap]]:
    """The text of a brief, from any file that the gate reads or as given, and what of it was not read."""
    if not is_path(brief):
        return str(brief), []
    path = Path(brief)
    if not path.is_file():
        raise InputError(f"{path}: no such file. Check the path of the brief.")
    if path.suffix.lower() in (".yaml", ".yml", ".json", ""):
        return read_text(path), []
    pieces = read_pieces(path)
    text = "\n\n".join(piece.text.replace("\n\n", ": ") if piece.row else piece.text for piece in pieces)
    if not text.strip():
        raise InputError(f"{path}: the brief holds no text that can be read. Save it with live text.")
    return text, [gap for piece in pieces for gap in piece.unread]
