"""Turn Debian's dictionaries, fortunes and manuals into a reference corpus of about 20 M words."""

import argparse
import gzip
import json
import re
import string
from collections.abc import Iterator
from pathlib import Path

Documents = Iterator[tuple[str, str]]

BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
MANUALS = {
    "linux": "doc/linux-doc-*/Documentation/**/*.rst.gz",
    "python": "doc/python3.*[0-9]/html/_sources/**/*.txt",
    "perl": "perl/5.*.*/pod/*.pod",
    "git": "doc/git-doc/*.txt",
    "sqlite": "doc/sqlite3/**/*.html",
    "postgresql": "doc/postgresql-doc-*/html/*.html",
}


def read(path: Path) -> bytes:
    """The bytes of a file, unpacked."""
    data = path.read_bytes()
    return gzip.decompress(data) if path.suffix in {".gz", ".dz"} else data


def base64_number(digits: str) -> int:
    """An offset as a dictd index writes it."""
    return sum(BASE64.index(digit) * 64**place for place, digit in enumerate(reversed(digits)))


def entries(index: Path) -> Documents:
    """Each entry of a dictd dictionary, once."""
    data = read(index.with_suffix(".dict.dz"))
    rows = (line.split("\t") for line in index.read_text("utf-8").splitlines())
    headwords = {(base64_number(row[1]), base64_number(row[2])): row[0] for row in rows}
    for (start, length), headword in sorted(headwords.items()):
        yield headword, data[start : start + length].decode(errors="replace")


def fortunes(folder: Path) -> Documents:
    """Each fortune of each collection."""
    for path in sorted(folder.glob("*.dat")):
        text = read(path.with_suffix("")).decode(errors="replace")
        for number, fortune in enumerate(text.split("\n%\n"), 1):
            yield f"{path.stem} {number}", fortune


def pages(share: Path, pattern: str) -> Documents:
    """Each page of a manual."""
    for path in sorted(share.glob(pattern)):
        text = read(path).decode(errors="replace")
        yield path.name, re.sub("<[^>]*>", "", text) if path.suffix == ".html" else text


def main() -> None:
    """Write one JSON Lines file for each source."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the folder that the packages were unpacked into")
    parser.add_argument("out", type=Path)
    arguments = parser.parse_args()
    share = arguments.root / "usr" / "share"
    sources = {index.stem: entries(index) for index in sorted(share.glob("dictd/*.index"))}
    sources["fortunes"] = fortunes(share / "games" / "fortunes")
    sources |= {name: pages(share, pattern) for name, pattern in MANUALS.items()}
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name, documents in sources.items():
        with (arguments.out / f"{name}.jsonl").open("w", encoding="utf-8") as file:
            for title, text in documents:
                print(json.dumps({"id": title, "text": text}, ensure_ascii=False), file=file)


if __name__ == "__main__":
    main()
