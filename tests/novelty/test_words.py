import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critbench.novelty.words import has_words, split_words, word_spans


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Well-known, WELL known!", "well known well known"),
        ("Don't, don’t, donʼt, dont", "dont dont dont dont"),
        ("Café cafe\u0301 CAFE Straße", "cafe cafe cafe strasse"),
        ("but\u00adter ﬁne **bold**_word_ Ｗide", "butter fine bold word wide"),
        ("“Fresh”—daily™ ❤️ 24/7", "fresh daily 24 7"),
        ("新鮮なパン、bread。", "新 鮮 な ハ\u309a ン bread"),
        ("ताज़ी रोटी", "ताज़ी रोटी"),
        ("... \ud83d --", ""),
    ],
)
def test_words_ignore_case_accents_and_punctuation(text, words):
    assert split_words(text) == words.encode().split()


@settings(max_examples=400)
@given(
    st.text(st.one_of(st.sampled_from("ab1 '’ʼ-_\u0301\u200d\ufe0f新。\u00a0"), st.characters()), max_size=30)
)
def test_each_word_has_the_span_that_spells_it(text):
    assert [[word] for word in split_words(text)] == [split_words(text[a:b]) for a, b in word_spans(text)]
    assert has_words(text) == bool(split_words(text))
