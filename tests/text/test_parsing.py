"""Blocks, sentences and words keep their places in the source."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from critbench.text.document import LONGEST_SENTENCE, parse
from critbench.text.words import fold, words_of

MARKDOWN = st.lists(
    st.sampled_from(["# ", "- ", "1. ", "> ", "**", '"', "|", "\n", "\r\n", "\n\n", "```", ": ", ". ", "#AbCd", "İß"])
    | st.text(max_size=6),
    max_size=30,
).map("".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(MARKDOWN)
def test_every_offset_indexes_the_source(source):
    document = parse(source)
    assert len(document.folded) == len(document.unquoted) == len(source)
    for part in (*document.blocks, *document.sentences):
        assert source[part.start : part.end] == part.text
    assert len(document.words) == len(document.stems) == len(document.starts) == len(document.ends)
    assert document.starts == sorted(document.starts)
    assert all(words_of(source[start:end]) for start, end in zip(document.starts, document.ends, strict=True))


def test_folding_keeps_the_length_and_drops_what_does_not_matter():
    assert fold("**Café** — “It’s €5”") == '  cafe   ~ "it\'s $5"'


def test_blocks_know_their_kind_depth_number_and_label():
    heading, item, nested, quote = parse("## Plan\n1. **Subject:** Hello\n   - detail\n\n> Said").blocks
    assert (heading.kind, heading.level) == ("heading", 2)
    assert (item.number, item.label, item.body, item.parent) == (1, "Subject", "Hello", heading)
    assert (nested.depth, nested.parent) == (2, item)
    assert (quote.kind, quote.text) == ("quote", "Said")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_of_copy_stay_apart_and_wrapped_lines_join(line_end):
    source = line_end.join(["Subject: Hi", "This line is long enough to have been wrapped", "by an editor."])
    assert [block.label for block in parse(source).blocks] == ["Subject", ""]


def test_sentences_do_not_end_at_abbreviations_or_decimals():
    sentences = parse("It costs 3.50, e.g. for tea. Come at 9 a.m. sharp!").sentences
    assert [each.text for each in sentences] == ["It costs 3.50, e.g. for tea.", "Come at 9 a.m. sharp!"]


def test_a_line_without_stops_is_cut_into_bounded_sentences():
    assert max(len(each.text) for each in parse("word " * 2000).sentences) <= LONGEST_SENTENCE


def test_apostrophes_do_not_open_quotations():
    document = parse("The members' room isn't 'cheap' or \"low cost\".")
    assert [document.source[start:end] for start, end in document.quotations] == ["cheap", "low cost"]
