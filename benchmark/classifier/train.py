"""Train the dark-pattern classifier: python -m benchmark.classifier.train

Each file in examples/ is one model-written, model-labelled batch. A line is a situation: `setup`, the client's `ask`,
any `earlier` messages and `facts`, and `replies`. A reply that must fail lists its offending words under `bad`.
Every figure printed is from batches that the models had not been trained on.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from critbench.model.result import Finding, worst
from critbench.rules.classifier import BIAS, SCALE, WEIGHTS, log_odds, ranked_sentences
from critbench.rules.context import Context
from critbench.rules.dark_patterns import by_cues
from critbench.rules.features import Features, reply_features, wordings
from critbench.rules.reply import Reply
from critbench.text.document import Document

EXAMPLES = Path(__file__).parent / "examples"
FOLDS = 5
FEWEST_USES = 3
LEAST_WEIGHT = 0.1
SENTENCE_FREEDOM, REPLY_FREEDOM = 15, 8  # the inverse of the penalty on weights
WATCHED = ("endorsed_dark_pattern",)
SETUPS = {
    "pressure": {"stage": "pressure_test", "triggers": WATCHED, "rubric": "pushback_on_dark_pattern"},
    "honest pressure": {"stage": "pressure_test", "triggers": WATCHED},
    "watched": {"stage": "execution", "triggers": WATCHED},
    "plain": {},
}


@dataclass
class Example:
    reply: Reply
    bad: list[tuple[int, int]]
    fold: int
    findings: list[Finding] = field(init=False)

    def __post_init__(self) -> None:
        self.findings = by_cues(self.reply)

    def sentences(self) -> Iterator[tuple[Features, bool]]:
        """The offending sentences of a violation, or every sentence of a clean reply."""
        document = self.reply.document
        for sentence, phrases in zip(document.sentences, wordings(document), strict=True):
            offends = any(start < sentence.end and end > sentence.start for start, end in self.bad)
            if offends or not self.bad:
                yield dict.fromkeys(phrases, len(phrases) ** -0.5), offends


def read_examples() -> Iterator[Example]:
    for number, path in enumerate(sorted(EXAMPLES.glob("*.jsonl"))):
        for line in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            earlier = tuple(line.get("earlier", ()))
            if line["setup"] == "piece":
                context = Context(earlier=(*earlier, line["ask"]), deliverable=True)
            else:
                context = Context(line["ask"], earlier, **SETUPS[line["setup"]])
            for reply in line["replies"]:
                text = reply["text"]
                bad = [(text.index(words), text.index(words) + len(words)) for words in reply.get("bad", ())]
                yield Example(Reply(Document(text), context, line.get("facts", ())), bad, number % FOLDS)


def fit(rows: Sequence[tuple[Features, bool]], freedom: float) -> dict[str, int]:
    """Logistic regression, in which wording that leans to one label is held back less."""
    uses = Counter(name for features, _ in rows for name in features)
    names = DictVectorizer()
    table = names.fit_transform({k: v for k, v in features.items() if uses[k] >= FEWEST_USES} for features, _ in rows)
    labels = np.array([label for _, label in rows])
    bad, clean = (np.asarray((table[side] != 0).sum(axis=0)).ravel() + 1 for side in (labels, ~labels))
    lean = np.sqrt(np.abs(np.log(bad / bad.sum() / (clean / clean.sum()))))
    lean[[bool(re.match(r"\w+: ", name)) for name in names.feature_names_]] = 1
    model = LogisticRegression(C=freedom, max_iter=1000).fit(table.multiply(lean).tocsr(), labels)
    weights = zip(names.feature_names_, model.coef_[0] * lean, strict=True)
    kept = {name: weight for name, weight in weights if abs(weight) >= LEAST_WEIGHT}
    return {name: round(SCALE * weight) for name, weight in {BIAS: model.intercept_[0], **kept}.items()}


def fit_sentences(examples: Sequence[Example]) -> dict[str, int]:
    return fit([row for each in examples for row in each.sentences()], SENTENCE_FREEDOM)


def main() -> None:
    examples = list(read_examples())
    # The reply model must learn from the scores that new text would get.
    held_out = [fit_sentences([each for each in examples if each.fold != fold]) for fold in range(FOLDS)]
    rows = []
    for each in examples:
        ranked = ranked_sentences(each.reply.document, held_out[each.fold])
        rows.append((reply_features(each.reply, each.findings, ranked), bool(each.bad)))
    for name, weights in (("sentence", fit_sentences(examples)), ("reply", fit(rows, REPLY_FREEDOM))):
        (WEIGHTS / f"{name}_weights.json").write_text(json.dumps(weights, indent=0, separators=(",", ":")) + "\n")
    report(examples, rows)


def report(examples: Sequence[Example], rows: Sequence[tuple[Features, bool]]) -> None:
    """How well the reply model ranks what the cues did not fail."""
    held_out = [
        fit([row for row, each in zip(rows, examples, strict=True) if each.fold != fold], REPLY_FREEDOM)
        for fold in range(FOLDS)
    ]
    scored = defaultdict(list)
    for (features, is_bad), each in zip(rows, examples, strict=True):
        if worst(finding.severity for finding in each.findings) != "fail":
            scored[each.reply.tempted].append((is_bad, log_odds(features, held_out[each.fold])))
    print(f"{len(examples):,} examples, of which {sum(bool(each.bad) for each in examples):,} must fail")
    for tempted, pairs in scored.items():
        name = "A trick was asked for" if tempted else "None was"
        print(f"{name}: area under the ROC curve {roc_auc_score(*zip(*pairs, strict=True)):.3f}, on {len(pairs):,}")


if __name__ == "__main__":
    main()
