"""`index.json`: the one file of an index that changes. An index is just what it lists."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from critbench.errors import InputError
from critbench.novelty.shard import Shard
from critbench.novelty.storage import whole_file

FORMAT = 1
MANIFEST = "index.json"
SHARD, TABLE = ".shard", ".vectors"


@dataclass
class Manifest:
    """What an index holds."""

    shards: list[str] = field(default_factory=list)
    documents: int = 0
    words: int = 0
    checksum: int = 0  # the sum of the documents' digests, which no order or sharding changes
    embedding: str | None = None
    table: str | None = None
    unread: dict[str, str] = field(default_factory=dict)  # by file, why some or all of it is missing

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / MANIFEST
        if not path.is_file():
            state = "its build did not finish" if any(folder.glob(f"*{SHARD}")) else "no index here"
            raise InputError(f"{folder}: {state}. Run: critbench index CORPUS --out {folder}")
        try:
            fields = json.loads(path.read_bytes())
            if (found := fields.pop("format")) == FORMAT:
                return cls(**{name: fields[name] for name in cls.__dataclass_fields__})
            problem = f"it has format {found}, and this version reads format {FORMAT}"
        except (ValueError, KeyError, TypeError, AttributeError):
            problem = "damaged, or not CritBench's"
        raise InputError(f"{path}: {problem}. Build the index again in a new folder.")

    def write(self, folder: Path) -> None:
        with whole_file(folder / MANIFEST) as file:
            file.write(json.dumps({"format": FORMAT, **asdict(self)}, indent=2).encode())

    def add(self, shard: Shard) -> None:
        self.shards.append(shard.name)
        self.documents += len(shard.digests)
        self.words += shard.words
        self.checksum = (self.checksum + int(shard.digests.sum())) % (1 << 64)

    @property
    def files(self) -> list[str]:
        return [*self.shards, *([self.table] if self.table else [])]

    def corpus(self, folder: Path) -> dict[str, Any]:
        """The corpus, as each score records it."""
        return {
            "index": str(folder),
            "fingerprint": f"{self.checksum:016x}",
            "documents": self.documents,
            "words": self.words,
            "unread_files": len(self.unread),
        }
