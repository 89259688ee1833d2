"""Texts to measure: passages of the corpus, copies made from them, and prose that is not in it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

from critbench.novelty.texts import TextFiles
from critbench.novelty.words import split_words, stop_words, word_spans

WORDS = 100
WRITTEN = Path(__file__).with_name("samples.jsonl")  # model-written prose, each with a light paraphrase
SENTENCE_END = re.compile(r"(?<=[a-z][.!?]) (?=[A-Z])")


def written(split: str, key: str) -> list[str]:
    rows = map(json.loads, WRITTEN.read_text("utf-8").splitlines())
    return [row[key] for row in rows if row["split"] == split]


def first_words(text: str) -> str:
    return text[: word_spans(text)[:WORDS][-1][1]]


def prose(texts: Iterable[str]) -> Iterator[str]:
    """Paragraphs of 100 words or more that are sentences, not code or tables."""
    for text in texts:
        for paragraph in re.split(r"\n\s*\n", text):
            if len(words := paragraph.split()) >= WORDS:
                line = " ".join(words)
                is_plain = sum(word.strip(".,;").isalpha() for word in words) > 0.9 * len(words)
                if is_plain and len(SENTENCE_END.findall(first_words(line))) >= 3:
                    yield line


def draw(path: Path, split: str, count: int, columns: tuple[str, ...] = ()) -> list[str]:
    """Paragraphs of some files. The two splits share none."""
    found = sorted(set(prose(text.text for text in TextFiles(path, columns=columns))))
    Random(0).shuffle(found)
    return found[split == "report" :: 2][:count]


def synonyms(corpus: Path) -> dict[str, list[str]]:
    """From WordNet, the one-word synonyms of each word's first sense."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for text in TextFiles(corpus / "wn.jsonl"):
        headword, _, entry = text.text.partition("\n")
        if listed := re.search(r"\[syn:([^\]]*)", re.split(r"\n\s+(?:\w+ )?[2-9]:", entry)[0]):
            found[headword] += [word for word in re.findall(r"\{([a-z]+)\}", listed[1]) if word != headword]
    return found


def rearranged(passage: str, random: Random) -> str:
    sentences = SENTENCE_END.split(passage)
    turn = random.randrange(len(sentences))
    return " ".join((sentences[turn:] + sentences[:turn])[::-1])


def stitched(passages: list[str], random: Random) -> str:
    """A sentence from each of five passages."""
    return " ".join(random.choice(SENTENCE_END.split(passage)) for passage in random.sample(passages, 5))


def shuffled(passage: str, random: Random) -> str:
    """Each three neighbouring words, in any order."""
    words = passage.split()
    groups = (words[start : start + 3] for start in range(0, len(words), 3))
    return " ".join(word for group in groups for word in random.sample(group, len(group)))


def reworded(passage: str, thesaurus: dict[str, list[str]], random: Random) -> str:
    """One content word in each 15 words swapped for a synonym, whether or not it fits the sense."""
    words = passage.split()
    for start in range(0, len(words), 15):
        places = range(start, min(start + 15, len(words)))
        places_with_one = [
            at for at in places if thesaurus[words[at]] and split_words(words[at])[0] not in stop_words()
        ]
        if places_with_one:
            at = random.choice(places_with_one)
            words[at] = random.choice(thesaurus[words[at]])
    return " ".join(words)


def copies(corpus: Path, split: str, count: int) -> dict[str, list[str]]:
    """Each kind of copy, of about 100 words."""
    random, thesaurus = Random(split), synonyms(corpus)
    whole = draw(corpus, split, count)
    passages = list(map(first_words, whole))
    return {
        "verbatim": passages,
        "sentences rearranged": [rearranged(passage, random) for passage in whole],
        "five sources": [stitched(whole, random) for _ in whole],
        "neighbours shuffled": [shuffled(passage, random) for passage in passages],
        "synonyms swapped in": [reworded(passage, thesaurus, random) for passage in passages],
    }
