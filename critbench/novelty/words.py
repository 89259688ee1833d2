"""Text to words, without regard to case, accents or punctuation."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
import regex
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

Hashes = NDArray[np.uint64]

# Apostrophes and invisible characters do not part a word: "don't" is "dont".
_JOINERS = "'\u2018\u2019\u02bc\u00ad\u200b-\u200d\u2060\ufeff"
# Chinese and Japanese have no spaces, so each character counts as a word.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
_LETTER = rf"[[\p{{L}}\p{{N}}]--[{_UNSPACED}\u02bc]]"
_WORD = regex.compile(
    rf"{_LETTER}(?:[{_JOINERS}]*+[{_LETTER}\p{{M}}]++)*+|[[{_UNSPACED}]&&[\p{{L}}\p{{N}}]]\p{{M}}*", regex.V1
)
_ASCII_WORD = re.compile("[a-zA-Z0-9]++(?:'++[a-zA-Z0-9]++)*+")  # the same for ASCII, and quicker
_IGNORED = regex.compile(f"[ {_JOINERS}\u0300-\u036f\ufe00-\ufe0f]")
_ASCII_FOLD = bytes(
    byte if byte > 127 else ord(chr(byte).lower() if chr(byte).isalnum() else " ") for byte in range(256)
)


def split_words(text: str) -> list[bytes]:
    """The words of a text, folded. One for each of `word_spans`."""
    return spaced_words(text).split()


def spaced_words(text: str) -> bytes:
    """The folded words, with nothing but spaces between them."""
    # Translating bytes is many times as fast as the pattern, which then sees only what is not ASCII.
    folded = text.encode(errors="replace").translate(_ASCII_FOLD, b"'")
    if text.isascii():
        return folded
    return b" ".join([chunk if chunk.isascii() else _fold(chunk) for chunk in folded.split()])


def _fold_chunk(chunk: bytes) -> bytes:
    folded = (unicodedata.normalize("NFKD", word).casefold() for word in _WORD.findall(chunk.decode()))
    return " ".join(_IGNORED.sub("", word) for word in folded).encode()


_fold_short_chunk = lru_cache(maxsize=1 << 16)(_fold_chunk)


def _fold(chunk: bytes) -> bytes:
    return _fold_short_chunk(chunk) if len(chunk) < 40 else _fold_chunk(chunk)


def has_words(text: str) -> bool:
    return bool(_ASCII_WORD.search(text) or _WORD.search(text))


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each word starts and ends in the text."""
    return [found.span() for found in (_ASCII_WORD if text.isascii() else _WORD).finditer(text)]


def hash_words(words: Collection[bytes]) -> Hashes:
    """A word's hash is its name in every shard and table."""
    return np.fromiter(map(xxh3_64_intdigest, words), np.uint64, len(words))


def find_hashes(ordered: Hashes, wanted: Hashes) -> NDArray[np.intp]:
    """The place of each wanted hash among the ordered ones, or `len(ordered)` if it is not there."""
    places = ordered.searchsorted(wanted)
    places[ordered.take(places, mode="clip") != wanted] = len(ordered)
    return places


@cache
def stop_words() -> frozenset[bytes]:
    return frozenset(split_words(files(__package__).joinpath("stop_words.txt").read_text("utf-8")))


@cache
def stop_hashes() -> Hashes:
    return np.sort(hash_words(stop_words()))
