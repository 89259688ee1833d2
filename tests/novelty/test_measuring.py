import json
from pathlib import Path

import pytest

from critbench import InputError, build_index, measure_novelty, open_index
from critbench.novelty import index as index_module
from tests.novelty.corpora import FRESH, LAST_YEAR, SHOWROOM, index_of, write_files, write_lines

EIGHT = "folding cold butter into the dough until it"


def numbered(start, end):
    return " ".join(f"w{number}" for number in range(start, end))


def test_the_curve_is_the_share_of_words_outside_a_match_of_each_length():
    found = index_of([LAST_YEAR]).measure(f"Try FOLDING cold-butter, into the dough... until it {numbered(0, 11)}")
    assert found.words == 20
    assert found.exact.uniqueness == {5: 0.6, 6: 0.6, 7: 0.6, 8: 0.6, 9: 1, 10: 1, 11: 1, 12: 1}
    assert found.exact.creativity_index == pytest.approx(6.4)
    assert found.exact.percentage == pytest.approx(80)


def test_a_match_gives_its_place_its_document_and_the_source_as_spelt(archive):
    text = "New! FOLDING cold  butter into the dough, until it rests."
    (match,) = open_index(archive).measure(text, exact=True).matches
    assert text[match.start : match.end] == match.text == "FOLDING cold  butter into the dough, until it"
    assert (match.kind, match.words, match.document) == ("exact", 8, str(Path("past/bakery.md")))
    assert (match.before, match.passage) == ("Our bakers start before dawn, ", EIGHT)
    assert match.after == " holds eighty-one layers. Every loaf leaves the"


def test_a_passage_is_found_deep_in_a_long_document():
    (match,) = index_of(["short one", numbered(0, 30_000)]).measure(numbered(9_000, 21_000)).matches
    assert (match.words, match.passage) == (12_000, numbered(9_000, 21_000))
    assert match.before == numbered(8_992, 9_000) + " "


def test_no_match_crosses_from_one_document_to_the_next(model):
    found = index_of(["amber birch cedar", "dahlia elder fern"], embedding=model).measure(
        "amber birch cedar dahlia elder fern"
    )
    assert found.exact.uniqueness[5] == found.semantic.uniqueness[5] == 1


def test_synonyms_and_a_changed_order_match_only_in_semantic_mode(archive):
    text = "Sink into a couch, from heavy linen stitched, with steel coils sprung, delivered fast across town."
    found = open_index(archive).measure(text)
    assert (found.exact.percentage, found.semantic.percentage) == (100, 0)
    (match,) = found.matches
    assert (match.kind, match.passage, match.recycled) == ("semantic", SHOWROOM[:-1], True)
    assert 0.85 < match.similarity < 1
    assert open_index(archive).measure(text, threshold=1).semantic.percentage > 0


def test_a_near_match_quotes_no_words_of_the_sentences_around_it(archive):
    reworded = SHOWROOM.replace("sofa", "couch").replace("quick", "fast")
    found = open_index(archive).measure(f"Come and see the rest.\n\n{reworded} It is yours.")
    assert [match.text for match in found.recycled if match.kind == "semantic"] == [reworded[:-1]]


def test_a_tagline_is_found_among_the_other_cells_of_its_row(archive):
    Path("ads.csv").write_text("channel,headline,owner\nposter,Crumbs worth keeping,studio\n")
    (row,) = measure_novelty("ads.csv", archive)["texts"]
    assert [(match["text"], match["recycled"]) for match in row["matches"]] == [("Crumbs worth keeping", True)]


def test_a_long_shuffled_copy_is_one_match(model):
    shuffled = " ".join(f"w{number ^ 1}" for number in range(400))
    (match,) = index_of([numbered(0, 400)], embedding=model).measure(shuffled).matches
    assert (match.words, match.passage) == (400, numbered(0, 400))


def test_a_text_shorter_than_a_length_has_no_score_there(archive):
    (found,) = measure_novelty(text=EIGHT, index=archive)["texts"]
    assert found["exact"] == {"5": 0, "6": 0, "7": 0, "8": 0, "9": None, "10": None, "11": None, "12": None}
    assert found["creativity_index"] == found["percentage"] == {"exact": None, "semantic": None}
    assert "too short for a score above L = 8" in found["note"]


@pytest.mark.parametrize(
    ("tagline", "matches"), [("CRUMBS worth keeping!", 1), ("Crumbs worth sweeping", 0), ("?!", 0)]
)
def test_a_tagline_has_no_score_and_is_reported_if_it_occurs_whole(archive, tagline, matches):
    found = open_index(archive).measure(tagline)
    assert set(found.exact.uniqueness.values()) == set(found.semantic.uniqueness.values()) == {None}
    assert [match.passage for match in found.recycled] == ["Crumbs worth keeping"] * matches
    assert "too short for a score" in found.note


@pytest.mark.parametrize(
    ("line", "is_recycled"),
    [
        ("\n\nCrumbs worth keeping.", True),
        ("\n\nTagline: crumbs worth keeping", True),
        (' We call it "Crumbs worth keeping" for short.', True),
        ("\n\n# Crumbs worth keeping\n\n" + FRESH, False),
        (" And then within sight of the counter we wait.", False),
        (f" We like {EIGHT} sings.", True),
        ("\n\nOur bakers start before dawn.", True),
    ],
)
def test_long_matches_and_whole_lines_are_recycled_and_stock_phrases_are_not(archive, line, is_recycled):
    assert len(open_index(archive).measure(FRESH + line).recycled) == is_recycled


def test_windows_are_scored_alone_and_averaged():
    index = index_of([numbered(0, 104)])
    found = index.measure(numbered(0, 250), windows=True)
    assert (found.windows, found.exact.percentage, found.matches[0].words) == (2, 50, 104)
    short = index.measure(numbered(0, 99), windows=True)
    assert (short.windows, short.exact.percentage, len(short.matches)) == (0, None, 1)
    assert "too short for a window" in short.note


def test_every_score_records_its_corpus_embedding_and_threshold(archive, model):
    result = measure_novelty(["past/bakery.md", FRESH], archive, threshold=0.9)
    assert json.loads(json.dumps(result)) == result
    for text in result["texts"]:
        record = text["record"]
        assert (record["embedding"], record["threshold"], record["longest_span"]) == (str(model), 0.9, 24)
        assert (record["corpus"]["index"], record["corpus"]["documents"]) == (archive, 3)
    (exact,) = measure_novelty(FRESH, archive, exact=True)["texts"]
    assert exact["semantic"] is exact["record"]["embedding"] is exact["record"]["threshold"] is None


def test_a_file_does_not_match_itself_even_after_an_edit(archive):
    Path("past/bakery.md").write_text(f"{LAST_YEAR} {SHOWROOM}")
    (found,) = measure_novelty("past/bakery.md", archive, exclude_self=True)["texts"]
    assert found["excluded"] == [str(Path("past/bakery.md"))]
    assert {match["document"] for match in found["matches"]} == {str(Path("past/showroom.md"))}


def test_excluding_a_text_itself_still_finds_its_copy():
    build_index(write_files("past", first=LAST_YEAR, second=LAST_YEAR), "index", exact=True)
    first, second = measure_novelty("past", "index", exclude_self=True)["texts"]
    assert first["matches"][0]["document"] == second["source"]
    assert second["matches"][0]["document"] == first["source"]


def test_a_string_is_itself_where_a_document_has_just_its_words(archive):
    index = open_index(archive)
    assert index.measure(LAST_YEAR.upper(), exclude_self=True).semantic.percentage == 100
    assert index.measure(LAST_YEAR[:-9], exclude_self=True).semantic.percentage == 0


def test_each_line_of_a_corpus_can_be_measured_against_the_others():
    index = index_of([LAST_YEAR, FRESH, f"{SHOWROOM} {EIGHT}"])
    texts = measure_novelty("corpus.jsonl", index, exclude_self=True)["texts"]
    assert [[match["document"][-6:] for match in text["matches"]] for text in texts] == [["line 3"], [], ["line 1"]]


@pytest.mark.parametrize("name", ["bakery.md", "past/bakery.md", "./past/", "BAK*", "*.md"])
def test_documents_are_excluded_by_name(archive, name):
    assert open_index(archive).measure(LAST_YEAR, exclude_sources=name).matches == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"text": FRESH, "exclude_sources": ["akery.md"]}, "No document of the index is named 'akery.md'"),
        ({"text": FRESH, "threshold": 85}, "from 0.7 to 1"),
        ({"text": " "}, "no text to measure"),
        ({"text": [None]}, "should be a string"),
        ({"work": "past/mistyped.md"}, "no such file"),
        ({"text": numbered(0, 51)}, "more than the limit of 50 words"),
    ],
)
def test_bad_input_is_named(archive, monkeypatch, arguments, message):
    monkeypatch.setattr(index_module, "MOST_WORDS", 50)
    with pytest.raises(InputError, match=message):
        measure_novelty(index=archive, **arguments)


def test_an_open_index_is_unchanged_by_later_additions(archive):
    index = open_index(archive)
    build_index(write_lines("more.jsonl", [FRESH]), archive)
    assert index.measure(FRESH).semantic.percentage == 100
    assert open_index(archive).measure(FRESH).semantic.percentage == 0
