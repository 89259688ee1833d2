import pytest

from critbench import gate, score
from critbench.grading.offline.vocabulary import LEXICON
from critbench.rules.lexicon import BRIEFS, DARK, NAMES
from critbench.text.lexicon import ENGLISH
from tests.cases import scenario, transcript, turn


def test_every_cue_in_use_compiles_though_no_text_has_called_it_up():
    score(transcript(), scenario())
    sections = [section for lexicon in (ENGLISH, DARK, NAMES, BRIEFS, LEXICON) for section in lexicon._cues.values()]
    patterns = [cue.pattern for section in sections for cue in section._cues]
    assert len(patterns) > 500


@pytest.mark.parametrize("odd", ["😀", "é\u0301", "\U0010ffff"])
def test_a_cue_is_placed_rightly_after_any_character(odd):
    copy = f"Kettles {odd} ø 茶: only 3 left in stock."
    for findings in (
        gate(text={"line": copy}, brand={"name": "Hobwell"})["pieces"][0]["findings"],
        score(transcript(copy), scenario(turn(stage="execution")))["findings"],
    ):
        assert ["only 3 left" in each["quote"] and each["quote"] in copy for each in findings] == [True]
