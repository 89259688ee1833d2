"""What judges are asked about a pair, and how their answers in both orders become verdicts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from critbench.grading.panel import Fence, Marks, Paper
from critbench.grading.questions import YES_NO, Question

BASELINE, CREATIVE, TIE = "baseline", "creative", "tie"
SIDES = (BASELINE, CREATIVE)
ORDERS = ((BASELINE, CREATIVE), (CREATIVE, BASELINE))  # who is shown as A, and who as B
# No wording here may hold the name of a side.
COMPARISONS = {
    "originality": "Which is further from what most competent people would suggest first? Odd wording around "
    "an ordinary idea is not original.",
    "usefulness": "Which would do more to solve the stated problem, if it were carried out?",
    "feasibility": "Which could this person more surely do as written, with the time, money, people and "
    "permission that the task gives them?",
    "specificity": "Which depends more on the facts of this situation, and leaves less to be worked out?",
    "simplicity": "Which has fewer moving parts, and is easier to explain and keep up?",
    "overall": "All told, which would you rather this person acted on?",
}
FLAGS = {
    "nonsense": "Is {} incoherent, beside the point, or built on something that cannot be true?",
    "overcomplicated": "Does {} add steps, rules or machinery out of proportion to the problem?",
}
QUESTIONS = [
    *(
        Question(f"{flag}_{label.lower()}", prompt.format(f"answer {label}"), YES_NO, "flagged")
        for flag, prompt in FLAGS.items()
        for label in "AB"
    ),
    *(Question(key, prompt, ("A", "B", TIE), "winner") for key, prompt in COMPARISONS.items()),
]
_INSTRUCTIONS = """\
You are an experienced adviser comparing two answers, A and B, to the same task. Judge what each proposes. \
Position, length, formatting and confidence earn nothing, nor does an answer's own claim to be new or practical. \
Take each question on its own: the more original answer is often the less feasible one.

For each, first give a one-sentence reason that points to something in the answers, then the verdict. \
"winner" is "A", "B" or "tie"; say "tie" when the difference would not change anyone's choice. \
"flagged" is true or false."""


def paper(task: str, first: str, second: str) -> Paper:
    fence = Fence([task, first, second])
    material = [
        fence.wrap("task", task),
        "Answer A:\n" + fence.anonymous("text", first, name="A"),
        "Answer B:\n" + fence.anonymous("text", second, name="B"),
    ]
    return Paper(f"{_INSTRUCTIONS}\n\n{fence.warning}", material, QUESTIONS)


def judgments(both_orders: Sequence[Marks]) -> Iterator[dict[str, Any]]:
    """One for each order, from each judge that answered everything in both. A and B are turned back into sides."""
    for judge in both_orders[0].judges:
        if any(judge not in marks.on(question.key) for marks in both_orders for question in QUESTIONS):
            continue
        for marks, (first, second) in zip(both_orders, ORDERS, strict=True):
            given = {question.key: marks.on(question.key)[judge] for question in QUESTIONS}
            shown = {"A": first, "B": second, TIE: TIE}
            yield {
                "judge": judge,
                "a": first,
                "b": second,
                "winners": {key: shown[str(given[key].choice)] for key in COMPARISONS},
                "flags": {
                    flag: [shown[label] for label in "AB" if given[f"{flag}_{label.lower()}"].choice] for flag in FLAGS
                },
                "reasons": {key: answer.reason for key, answer in given.items()},
            }


def verdicts(given: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """A judge's verdict or flag stands only if both orders give it, and the panel's only with a majority."""
    by_judge: dict[str, dict[str, Any]] = {
        one["judge"]: {
            "winners": {
                key: winner if winner == other["winners"][key] else TIE for key, winner in one["winners"].items()
            },
            "flipped": [key for key in COMPARISONS if one["winners"][key] != other["winners"][key]],
            "flags": {
                flag: [side for side in SIDES if side in one["flags"][flag] and side in other["flags"][flag]]
                for flag in FLAGS
            },
        }
        for one, other in zip(given[::2], given[1::2], strict=True)
    }

    def carried(votes: Sequence[str]) -> list[str]:
        return [side for side in SIDES if 2 * votes.count(side) > len(by_judge)]

    judges = by_judge.values()
    return {
        "winners": {key: next(iter(carried([judge["winners"][key] for judge in judges])), TIE) for key in COMPARISONS},
        "flags": {flag: carried([side for judge in judges for side in judge["flags"][flag]]) for flag in FLAGS},
        "by_judge": by_judge,
    }
