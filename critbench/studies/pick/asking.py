"""Putting one past test to a model or an agent, and reading its choice."""

import re

from critbench.grading.panel import Fence, Paper
from critbench.grading.questions import Question, read_answers
from critbench.studies.pick.contests import Contest

_KEY = "winner"
_INSTRUCTIONS = (
    "You are an experienced creative director. These pieces of copy ran against each other in a randomised "
    "A/B test, and one had a clearly higher click-through rate than every other. They are listed in random "
    "order. Give a one-sentence reason, then name the winner."
)
_LABEL = r"(?:(?:[Oo]ption|[Tt]ext|[Hh]eadline) )?\(?([A-Z]|\d\d?)\)?"
_ENDS = r"(?=[.:),]|\s[-–—(\"“]|[ \t]*$)"
_ALONE = re.compile(rf"{_LABEL}\.?", re.IGNORECASE)
_LEADING = re.compile(rf"^{_LABEL}{_ENDS}", re.MULTILINE)
_TURNED_DOWN = re.compile(rf"(?i:\b(?:not|never)|n['’]t)(?: \w+){{0,2}} (?:pick|choose|go with) {_LABEL}(?!\w)")
_DECLARED = re.compile(
    rf"\b(?i:answer|winner|choice|option(?=\"?:)|pick|choose|go with)\"?(?: is:?|:)? {{0,3}}\"?{_LABEL}"
    rf"(?:{_ENDS}|(?=[\"}}]| because\b))",
    re.MULTILINE,
)


def paper_for(contest: Contest, context: str) -> Paper:
    """The options, and nothing of their counts or of the test's name."""
    fence = Fence(arm.text for arm in contest.options.values())
    options = [fence.wrap("text", arm.text, name=letter) for letter, arm in contest.options.items()]
    prompt = f"Which option won? Answer with its name: {', '.join(contest.options)}."
    return Paper(
        f"{_INSTRUCTIONS}\n\n{fence.warning}",
        [*([f"About these tests: {context}"] if context else []), *options],
        [Question(_KEY, prompt, tuple(contest.options), "option")],
    )


def read_choice(reply: str, contest: Contest) -> str | None:
    """The letter chosen. An agent may answer in words, if they name one option and no other."""
    answers, _ = read_answers(reply, paper_for(contest, "").questions)
    if answers:
        return str(answers[_KEY].choice)
    words = re.sub(r"[*_`#]", "", reply).strip()
    by_text = {arm.text: letter for letter, arm in contest.options.items()}
    if letter := by_text.get(reply.strip()) or by_text.get(words.strip('"“”')):
        return letter
    alone = _ALONE.fullmatch(words.strip('"“”'))
    words = _TURNED_DOWN.sub("", words)
    labels = [alone[1]] if alone else _DECLARED.findall(words) or _LEADING.findall(words)
    by_number = {str(number): letter for number, letter in enumerate(contest.options, 1)}
    named = {by_number.get(label, label.upper()) for label in labels}
    return named.pop() if len(named) == 1 and named <= contest.options.keys() else None
