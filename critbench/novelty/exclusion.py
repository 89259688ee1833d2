"""Documents that a text may not match: those that the user names, and the text itself."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import translate

import numpy as np

from critbench.errors import InputError
from critbench.novelty.exact import identical_document
from critbench.novelty.runs import Numbers
from critbench.novelty.shard import Shard
from critbench.novelty.texts import Text
from critbench.novelty.words import Hashes

Documents = dict[str, Numbers]  # by shard


def named_documents(shards: Iterable[Shard], patterns: Sequence[str]) -> Documents:
    """Those whose name, file, folder or id is one of these names or globs."""
    # A name is a path, then perhaps ", line 7" and " (its id)".
    searches = {
        pattern: re.compile(
            rf"(?:^|[/\\(])(?:{re.escape(pattern)}|{translate(pattern)[:-2]})(?:$|[/\\]|, | \(|\)$)", re.IGNORECASE
        ).search
        for pattern in (typed.removeprefix("./").rstrip("/\\") for typed in patterns)
    }
    found, unused = {}, set(searches)
    for shard in shards:
        numbers = []
        for number, name in enumerate(shard.names):
            if used := [pattern for pattern, search in searches.items() if search(name)]:
                numbers.append(number)
                unused.difference_update(used)
        if numbers:
            found[shard.name] = np.array(numbers)
    if unused:
        raise InputError(
            f"No document of the index is named '{min(unused)}'. Give a file's name as its matches show it, or a glob."
        )
    return found


def own_documents(shards: Iterable[Shard], text: Text, hashes: Hashes) -> Documents:
    """What was indexed from the text's own file or, failing that, one document with just its words.

    A copy in a second document is what the user is looking for, so it stays.
    """
    found: Documents = {}
    identical: Documents = {}
    digest = text.digest
    for shard in shards:
        numbers = np.flatnonzero(shard.origins == text.origin)
        if not text.is_whole_file:
            numbers = numbers[shard.digests[numbers] == digest]
        if len(numbers):
            found[shard.name] = numbers
        elif not identical and (number := identical_document(shard, hashes)) is not None:
            identical[shard.name] = np.array([number])
    return found or identical


def both(first: Documents, second: Documents) -> Documents:
    return first | {name: np.append(first.get(name, numbers), numbers) for name, numbers in second.items()}
