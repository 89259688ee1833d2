"""Word vectors: the input table of a language model, kept in the index so that queries need no model."""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from critbench.errors import InputError
from critbench.novelty.definition import SCALE
from critbench.novelty.storage import ArrayFile, Arrays
from critbench.novelty.words import Hashes, find_hashes, hash_words, split_words, stop_words

_TABLE_NAMES = ("word_embeddings.weight", "embed_tokens.weight", "embedding.weight", "embeddings")
_MODEL_FILES = ("tokenizer.json", "model.safetensors")
_BLAS_LOCK = Lock()
_CACHED_COSINES = 1 << 25
_EXACT_SUMS = 1 << 24  # float32 holds every whole number below this


class Embedding:
    """A table that `extract_table` made. Given vocabularies, `hashes` holds only the words that they have."""

    def __init__(self, path: Path, vocabularies: Sequence[Hashes] = ()) -> None:
        arrays = ArrayFile(path).arrays
        self._all_hashes, self._inverse_norms = arrays["hashes"], arrays["inverse_norms"]
        self._vectors = arrays["vectors"].reshape(len(self._all_hashes), -1)
        kept = np.full(len(self._all_hashes), not vocabularies)
        for vocabulary in vocabularies:
            kept |= find_hashes(vocabulary, self._all_hashes) < len(vocabulary)
        self.hashes = self._all_hashes[kept]
        self._kept_vectors = self._vectors[kept].astype(np.float32)
        self._kept_inverse_norms = self._inverse_norms[kept]
        self._blas = ThreadpoolController()
        self._recent: dict[int, NDArray[np.int16]] = {}

    def similarities(self, words: Hashes) -> tuple[NDArray[np.bool_], NDArray[np.int16]]:
        """Which words have a vector, and their cosines with each of `hashes`, in thousandths."""
        rows = find_hashes(self._all_hashes, words)
        known = rows < len(self._all_hashes)
        wanted = rows[known].tolist()
        # Replaced, never emptied, so that threads can share it.
        self._recent = recent = self._recent if len(self._recent) * len(self.hashes) < _CACHED_COSINES else {}
        if new := [row for row in wanted if row not in recent]:
            # Spare threads gain little on so small a product, and double a query's time on a busy machine.
            with _BLAS_LOCK, self._blas.limit(limits=1, user_api="blas"):
                cosines = self._vectors[new].astype(np.float32) @ self._kept_vectors.T
            cosines *= self._kept_inverse_norms
            cosines *= self._inverse_norms[new, None] * np.float32(SCALE)
            recent.update(zip(new, np.rint(cosines, out=cosines).astype(np.int16), strict=True))
        return known, np.array([recent[row] for row in wanted], np.int16).reshape(len(wanted), len(self.hashes))


def extract_table(model: str) -> Arrays:
    """The vector of each word that a model, by Hugging Face name or folder, reads as one token."""
    from safetensors import safe_open
    from tokenizers import Tokenizer

    tokenizer_path, weights_path = (_model_file(model, name) for name in _MODEL_FILES)
    try:
        tokenizer = Tokenizer.from_file(tokenizer_path)
        with safe_open(weights_path, "numpy") as weights:  # type: ignore[no-untyped-call, unused-ignore]
            names = [name for name in weights.keys() if name.endswith(_TABLE_NAMES)]  # noqa: SIM118
            table = weights.get_tensor(names[0]).astype(np.float32)
    except Exception as error:  # tokenizers raises nothing narrower
        raise InputError(f"{model}: no word embedding table can be read from this model ({error}).") from None
    tokenizer.no_padding()
    pieces = tokenizer.decode_batch([[token] for token in range(min(tokenizer.get_vocab_size(), len(table)))])
    words = sorted({word for piece in pieces for word in split_words(piece)} - stop_words())
    encodings = tokenizer.encode_batch([word.decode() for word in words], add_special_tokens=False)
    tokens = {
        word: encoding.ids[0]
        for word, encoding in zip(words, encodings, strict=True)
        if len(encoding.ids) == 1 and split_words(pieces[encoding.ids[0]]) == [word]
        if table[encoding.ids[0]].any()
    }
    if not tokens:
        raise InputError(f"{model}: this model has no vectors for whole words. Choose another --embedding.")
    hashes = hash_words(tokens)
    order = hashes.argsort()
    vectors = _quantise(table[np.array(list(tokens.values()))[order]])
    norms = np.linalg.norm(vectors.astype(np.float64), axis=1)
    return {"hashes": hashes[order], "vectors": vectors, "inverse_norms": (1 / norms).astype(np.float32)}


def _quantise(vectors: NDArray[np.float32]) -> NDArray[np.int8]:
    """Whole numbers so small that a dot product is exact, in whatever order a machine sums it."""
    peak = min(127, int((_EXACT_SUMS / vectors.shape[1]) ** 0.5))
    scaled: NDArray[np.float32] = vectors * (peak / np.abs(vectors).max(axis=1, keepdims=True))
    return np.rint(scaled).astype(np.int8)


def _model_file(model: str, name: str) -> str:
    if Path(model).is_dir():
        if not Path(model, name).is_file():
            raise InputError(f"{model}: no {name} here. A model's folder holds {' and '.join(_MODEL_FILES)}.")
        return str(Path(model, name))
    from huggingface_hub import hf_hub_download

    try:
        return str(hf_hub_download(model, name))
    except Exception as error:  # the hub's own errors, and those of its HTTP client
        raise InputError(
            f"{model}: {name} could not be downloaded ({type(error).__name__}). "
            "Check the name and the connection, give --embedding a model's folder, or use --exact."
        ) from None
