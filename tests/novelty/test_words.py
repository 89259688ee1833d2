from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critbench.novelty import numbering
from critbench.novelty.shard import TOKEN
from critbench.novelty.words import has_words, hash_words, split_words, word_spans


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
    st.text(
        st.one_of(st.sampled_from("ab1 '’ʼ-_\u0301\u200d\ufe0f新。\u00a0\ufdfa\u037a\x01"), st.characters()),
        max_size=30,
    )
)
def test_each_word_has_the_span_that_spells_it(text):
    assert [[word] for word in split_words(text)] == [split_words(text[a:b]) for a, b in word_spans(text)]
    assert has_words(text) == bool(split_words(text))


@given(st.lists(st.text("ab é'\x01", max_size=25), max_size=8), st.sampled_from([1, 30, 1000]))
def test_numbering_in_bulk_gives_the_words_of_each_part(parts, chunk_bytes):
    with patch.object(numbering, "_CHUNK_BYTES", chunk_bytes):
        numbered = numbering.Numbering()
        for part in (long_parts := [part.replace("b", "bbbb") for part in parts]):
            numbered.add(part)
        vocabulary, tokens, starts = numbered.finish(TOKEN)
    found = [vocabulary[part - 1].tolist() for part in np.split(tokens, starts)[1:]]
    assert found == [hash_words(split_words(part)).tolist() for part in long_parts]
