"""How original copies, paraphrases and fresh prose look, in semantic mode at L = 5."""

import argparse
import os
import shutil
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

import samples

from critbench import build_index, open_index
from critbench.novelty.definition import DEFAULT_THRESHOLD
from critbench.novelty.index import Index


def show(kind: str, index: Index, texts: list[str], threshold: float) -> None:
    results = index.measure_many(texts, threshold=threshold)
    shares = [100 * (result.best.uniqueness[5] or 0) for result in results]
    exact = fmean(100 * (result.exact.uniqueness[5] or 0) for result in results)
    flagged = sum(bool(result.recycled) for result in results)
    print(
        f"{kind:34} {len(texts):5} {exact:6.1f} {fmean(shares):9.1f} {min(shares):7.1f} {max(shares):8.1f} {flagged:8}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="what corpus.py wrote")
    parser.add_argument("index", type=Path, help="its index")
    parser.add_argument("--split", choices=["tuning", "report"], default="report")
    parser.add_argument("--threshold", type=float, nargs="+", default=[DEFAULT_THRESHOLD])
    parser.add_argument("--count", type=int, default=100, help="texts of each kind")
    parser.add_argument("--fresh", type=Path, action="append", default=[], help="prose that is not in the corpus")
    arguments = parser.parse_args()
    split, index = arguments.split, open_index(arguments.index)
    kinds = samples.copies(arguments.corpus, split, arguments.count)
    kinds["fresh, model-written"] = samples.written(split, "text")
    for path in arguments.fresh:
        kinds[f"fresh, {path.name}"] = list(map(samples.first_words, samples.draw(path, split, arguments.count)))
    # The paraphrases are measured against the corpus with their originals added.
    with TemporaryDirectory(dir=arguments.index.parent) as folder:
        shutil.copytree(arguments.index, folder, copy_function=os.link, dirs_exist_ok=True)
        build_index(samples.WRITTEN, folder)
        for threshold in arguments.threshold:
            print(f"\n{f'% original at threshold {threshold}':34} texts  exact  semantic  lowest  highest  flagged")
            show("light paraphrase, model-written", open_index(folder), samples.written(split, "paraphrase"), threshold)
            for kind, texts in kinds.items():
                show(kind, index, texts, threshold)


if __name__ == "__main__":
    main()
