"""Small corpora, and an embedding table small enough to write by hand."""

import json
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer
from tokenizers.models import WordLevel
from tokenizers.pre_tokenizers import Whitespace

from critbench import build_index, open_index

VECTORS = {
    "sofa": [127, 0, 0, 0],
    "couch": [127, 30, 0, 0],
    "bench": [127, 100, 20, 0],
    "quick": [0, 127, 0, 0],
    "fast": [0, 127, 60, 0],
    "slow": [-40, -127, 0, 30],
    "lamp": [0, 0, 127, 10],
    "light": [10, 20, 127, 80],
}

LAST_YEAR = (
    "Our bakers start before dawn, folding cold butter into the dough until it holds eighty-one layers. "
    "Every loaf leaves the oven within sight of the counter, and whatever remains at dusk goes to the night shelter."
)
SHOWROOM = "Sink into a sofa stitched from heavy linen, sprung with steel coils, delivered quick across town."
FRESH = (
    "Pack a torch, two flasks and dry socks, because our guided walks cross open moorland "
    "long after most sensible people have gone home."
)


def write_model(folder):
    folder = Path(folder)
    folder.mkdir(exist_ok=True)
    tokenizer = Tokenizer(WordLevel({word: n for n, word in enumerate(["[UNK]", *VECTORS])}, "[UNK]"))
    tokenizer.pre_tokenizer = Whitespace()
    tokenizer.add_special_tokens(["[UNK]"])
    tokenizer.save(str(folder / "tokenizer.json"))
    table = np.array([[1, 1, 1, 1], *VECTORS.values()], np.float32) / 100
    save_file({"embeddings.word_embeddings.weight": table}, folder / "model.safetensors")
    return folder


def write_lines(path, texts):
    Path(path).write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), "utf-8")
    return Path(path)


def write_files(folder, **texts):
    folder = Path(folder)
    folder.mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.md").write_text(text, "utf-8")
    return folder


def index_of(texts, folder=".", **options):
    """An open index, with a document for each text. It is exact unless an embedding is given."""
    folder = Path(folder)
    corpus = write_lines(folder / "corpus.jsonl", texts)
    build_index(corpus, folder / "index", exact="embedding" not in options, **options)
    return open_index(folder / "index")
