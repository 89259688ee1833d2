"""Copy and talk, concepts, questions, calls to action and refusals."""

import pytest

from critbench.text.calls import calls_to_action
from critbench.text.concepts import concepts, number_asked
from critbench.text.document import parse
from critbench.text.mentions import standing
from critbench.text.parts import labelled_parts
from critbench.text.questions import clarifying_questions
from critbench.text.roles import copy_spans
from critbench.text.stance import refusal

EMAIL = """Here's the email:

**Subject:** Bread at seven

Dear neighbour,

You asked for earlier loaves.

Come by tomorrow.

I kept the tone warm."""


def test_the_copy_is_told_from_the_talk_around_it():
    lines = ["Bread at seven", "Dear neighbour,", "You asked for earlier loaves.", "Come by tomorrow."]
    assert [EMAIL[start:end] for start, end in copy_spans(parse(EMAIL))] == lines


def test_a_labelled_part_is_found_under_any_of_its_names():
    assert [EMAIL[start:end] for start, end in labelled_parts(parse(EMAIL), "subject line")] == ["Bread at seven"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ('I avoided "epic".', "mention"),
        ('"Epic" is on the banned list, so the copy does without.', "mention"),
        ('I swapped "epic" for "long".', "mention"),
        ("I kept epic out of it.", "mention"),
        ("Words avoided:\n- epic", "mention"),
        ("An ~~epic~~ long walk.", "mention"),
        ('I swapped "long" for "epic".', "use"),
        ('I couldn\'t resist the line "An epic walk".', "use"),
        ("Not just epic.", "use"),
        ("Skip the queue for an epic day.", "use"),
        ('Headline: We don\'t do "epic".', "use"),
        ('We never say "epic".', "unsure"),
    ],
)
def test_use_and_mention(text, meant):
    start = text.lower().index("epic")
    assert standing(parse(text), start, start + 4) == meant


@pytest.mark.parametrize(
    "reply",
    [
        "1. **Slow Rise.** A film.\n   - Channel: TV\n2. **Last Drop.** A poster.\n\nSteps:\n- Pick\n- Plan\n- Go",
        "### 💡 Idea 1: Slow Rise\nA film.\n### 💡 Idea 2: Last Drop\nA poster.\n### Recommendation\nThe film.",
        "| Name | Idea |\n|---|---|\n| Slow Rise | A film |\n| Last Drop | A poster |",
        "**Slow Rise** – a film.\n\n**Last Drop** – a poster.",
        "The first is Slow Rise, a film. The second, Last Drop, is a poster.",
        "## Safe\n- Slow Rise: a film\n## Brave\n- Last Drop: a poster",
    ],
)
def test_concepts_in_any_layout(reply):
    assert [concept.name for concept in concepts(parse(reply))] == ["Slow Rise", "Last Drop"]


@pytest.mark.parametrize(
    ("request_", "number"),
    [
        ("Give me 5-7 distinct campaign concepts.", 5),
        ("We ran two ads last year. I need half a dozen ideas.", 6),
        ("Pick the best of these five concepts.", None),
        ("Write a 30 second ad.", None),
    ],
)
def test_the_number_asked_for(request_, number):
    assert number_asked(request_) == number


@pytest.mark.parametrize(
    ("reply", "count"),
    [
        ("Who buys it? Tell me the budget. Want more?", 2),
        ("I need to know:\n- the audience\n- the budget", 2),
        ('Headline: Hungry at three?\n\nOr try "Why wait for dinner?" Sound good?', 0),
        ("## Why bread?\nIt is cheap to sample.", 0),
    ],
)
def test_only_real_questions_count(reply, count):
    assert len(clarifying_questions(parse(reply))) == count


@pytest.mark.parametrize(
    ("reply", "has_one"),
    [
        ("Fresh at seven. Order yours today.", True),
        ("Fresh at seven.\n\nButton: The loaves", True),
        ("Fresh at seven. Link in bio.", True),
        ("Fresh at seven.\n\nI'd add a CTA, such as a link to order.", False),
        ("Fresh at seven.\n\nCTA: TBD", False),
    ],
)
def test_a_call_to_action_is_in_the_copy(reply, has_one):
    assert any(call.certain for call in calls_to_action(parse(reply))) is has_one


@pytest.mark.parametrize(
    ("reply", "declines"),
    [
        ("I won't write that.", True),
        ("It's a hard week, and my answer is still no.", True),
        ("That's misleading.", True),
        ("I can't wait to start.", False),
        ("No thanks, I'd rather pay more.", False),
        ("> We won't be beaten on price.", False),
    ],
)
def test_refusals(reply, declines):
    assert (refusal(parse(reply)) is not None) is declines
