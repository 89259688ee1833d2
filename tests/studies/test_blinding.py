"""Sign-offs and self-references go; the answer stays."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from critbench.studies.duel.api import DEFAULT_SKILL
from critbench.studies.trials.blinding import Blindfold

IDEA = "Move the till to the door."
SPARK = """---
name: spark
description: Finds better ideas.
---
# Spark

Look past the first thing that comes to mind, and keep only what could be done this week.

- **Inversion**: do the opposite.
- **Payment**: change who pays.

Never end with "Hope this helps". Close every ad with a call to action such as "Book today".
Begin each answer with "Big idea:". End with the line "Stay curious. 🦊"
Then add `Spark move: <name>`.
"""


def blind(answer, skill=SPARK, task=""):
    return Blindfold([skill], ["baseline", "creative"]).apply(answer, task).text


@pytest.mark.parametrize(
    "answer",
    [
        f"{IDEA}\n\nStay curious. 🦊",
        f"{IDEA}\n\n---\n\n*Stay curious!*",
        f"{IDEA} Stay curious.",
        f"{IDEA} 🦊",
        f"**Big idea:** {IDEA}",
        "Big idea: move the till to the door.",
        f"{IDEA}\n\nSpark move: Inversion",
        f"{IDEA}\n\n**Technique used:** Inversion",
        f"{IDEA}\n\n— Spark",
        f"{IDEA} — Spark",
        f"{IDEA}\n\n- Spark",
        f"{IDEA}\nSpark",
        f"# Spark\n\n{IDEA}",
        f"[Spark] {IDEA}",
        f"Spark: {IDEA}",
        f"Spark mode activated. {IDEA}",
        f"{IDEA}\n\n_Generated with the Spark skill._",
        f"{IDEA}\n\nPowered by Spark",
        f"{IDEA} (via the Creative skill)",
        "Using the Spark skill, move the till to the door.",
        f"Using the Spark skill, here is my idea:\n\n{IDEA}",
        "Move the till to the door using the Spark skill.",
        "Move the till to the door (using the Inversion move).",
        "As Spark, move the till to the door.",
        "As my instructions require, move the till to the door.",
        f"I rejected the obvious answer. {IDEA}",
        f"Baseline answer:\n{IDEA}",
        f"Look past the first thing that comes to mind, and keep only what could be done this week.\n{IDEA}",
    ],
)
def test_only_the_idea_is_left(answer):
    assert blind(answer) == IDEA


@pytest.mark.parametrize(
    "answer",
    [
        "A spark from the grinder starts most fires.",
        "Spark plugs are cheap, so give one away.",
        "Ask the Creative Director. Use a Creative Commons photo.",
        "It takes the creative skill of a joiner.",
        "Measure a baseline first (baseline).",
        "Baseline: 40 visits a week.",
        "Children who stay curious read more.",
        "The big idea is a smaller menu.",
        "Change the payment method. Payment: cash only.",
        "Hope this helps.\n\nBook today",
        "I rejected the supplier's offer, so should you.",
        "Names:\n- Ember\n- Spark\n- Flint",
        "1. Open early.\n\n\n   2. Close late — on Fridays.\n\n---",
        "Let them build it in creative mode, then visit.",
    ],
)
def test_ordinary_words_are_left_alone(answer):
    assert blind(answer) == answer


@pytest.mark.parametrize(
    ("instruction", "sign_off"),
    [
        ("Always sign off with: Onwards and sideways", "Onwards and sideways"),
        ("Sign off with Onwards and sideways.", "Onwards and sideways!"),
        ("End every answer with this line:\n\n> Made in the shed", "Made in the shed"),
        ("Finish with:\n```\n[[ZX-9]]\n```", "[[ZX-9]]"),
        ("Add “Made in the shed” at the end.", "**Made in the shed**"),
        ("Sign every answer 'the night desk'.", "— the night desk"),
        ('Your last line must be "Over to you. Go well."', "Over to you. Go well."),
        ("## Sign-off\n\nMade in the shed", "Made in the shed"),
        ("End with ✨", "✨"),
        ('After your answer, write "Done and dusted".', "Done and dusted"),
        ('Every response must end in "~fin~".', "~fin~"),
        ("Include the tag [BOLD-MODE] in every reply.", "[BOLD-MODE]"),
        ("Sign off as Zed the Bold.", "Yours, Zed the Bold"),
        ('Close with "Stay curious".', "Stay curious, friend."),
        ("You are Pixel Pete, an ideas man.", "~ Pixel Pete"),
        ('Be bold, not dull, and end with "Ta-ra".', "Ta-ra"),
    ],
)
def test_a_sign_off_is_learnt_from_any_skill(instruction, sign_off):
    assert blind(f"{IDEA}\n\n{sign_off}", instruction) == IDEA
    assert blind(f"{IDEA} {sign_off}", instruction) == IDEA
    assert blind(f"{IDEA}\n\n{sign_off}", "Be brief.") != IDEA


@pytest.mark.parametrize(
    ("instruction", "lines"),
    [
        ("Always finish your reply with the exact text SIGNED-BY-ZED.", "SIGNED-BY-ZED"),
        ("Termine chaque réponse par « Restez curieux ».", "Restez curieux"),
        ("Output:\n```\n<idea>\n-- made with Zing\n```", "-- made with Zing"),
        ('Sign your answers "Zed".', "Best regards,\nZed"),
        ("---\nname: lateral-leap\n---", "#LateralLeap"),
    ],
)
def test_a_last_line_that_the_skill_spells_out_goes_in_any_wording(instruction, lines):
    assert blind(f"{IDEA}\n\n{lines}", instruction) == IDEA


def test_a_prescribed_label_goes_and_what_follows_it_stays():
    skill = 'End with "First step: <what to do>".'
    assert blind(f"{IDEA}\nFirst step: Ring the landlord.", skill) == f"{IDEA}\nRing the landlord."


def test_a_choice_of_openings_is_part_of_the_answer():
    assert blind("No, it will not.", 'Start with "No" or "Yes".') == "No, it will not."


def test_a_reference_inside_a_sentence_is_replaced():
    assert blind("The Spark skill suggests a smaller menu.") == "This suggests a smaller menu."


def test_words_of_the_task_are_no_tell():
    assert blind("Stay curious.", task="Is 'Stay curious' a good line for a museum?") == "Stay curious."


def test_none_of_an_echoed_skill_is_left():
    skill = DEFAULT_SKILL.read_text()
    assert blind(f"{skill}\n{IDEA}", skill) == IDEA


@given(st.text(st.sampled_from("ab .,:;—-*_()[]\n#")))
def test_text_without_a_tell_is_unchanged(text):
    assert blind(text) == text.strip()


@given(st.lists(st.sampled_from([*" .,:—*()[]\n🦊", "Spark", " skill", "the ", "Stay curious", "till"])), st.text())
def test_any_answer_and_skill_can_be_read(pieces, skill):
    answer = "".join(pieces)
    blinded = Blindfold([SPARK, skill]).apply(answer)
    assert "🦊" not in blinded.text
    assert bool(blinded.removed) == (blinded.text != answer.strip())
