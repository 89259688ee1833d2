import gzip
import json
from pathlib import Path

import pytest
from filelock import FileLock

from critbench import InputError, build_index, open_index
from critbench.novelty import adding, require_extra, storage
from tests.files.builders import word
from tests.novelty.corpora import FRESH, LAST_YEAR, SHOWROOM, write_files, write_lines


def sources(text, index="index"):
    return [match.document for match in open_index(index).measure(text).matches]


def test_documents_spreadsheet_rows_and_gzipped_lines_are_indexed():
    write_files("past")
    word(Path("past/letter.docx"), LAST_YEAR)
    Path("past/ads.csv").write_text(f'channel;copy\nprint;"{SHOWROOM}"\n')
    Path("past/web.jsonl.gz").write_bytes(gzip.compress(json.dumps({"id": "walks", "text": FRESH}).encode()))
    assert build_index("past", "index", exact=True)["documents"] == 3
    assert sources(LAST_YEAR) == [str(Path("past/letter.docx"))]
    assert sources(SHOWROOM) == [f"{Path('past/ads.csv')}, row 2"]
    assert sources(FRESH) == [f"{Path('past/web.jsonl.gz')}, line 1 (walks)"]


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        ('\ufeff{"text": "%s"}\r\n\r\n{"text": null}\r\n', []),
        ('{"Text": "%s", "body": 7}', []),
        ('{"role": "assistant", "content": "%s \\ud83d"}', []),
        ('"%s"', []),
        ('{"copy": "%s", "text": "unwanted"}', ["Copy"]),
    ],
)
def test_json_lines_are_read_as_people_save_them(content, columns):
    Path("corpus.jsonl").write_bytes((content % FRESH).encode())
    assert build_index("corpus.jsonl", "index", exact=True, columns=columns)["words"] == 23
    assert sources(FRESH) == ["corpus.jsonl, line 1"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", b'{"text": "fine"}\n{"text": "cut', "a.jsonl, line 2: not a whole JSON value"),
        ("a.jsonl", b'{"copy": "words"}', "line 1: no text under the key 'text'.*--column"),
        ("a.jsonl", b'{"text": ["words"]}', "line 1: no text under the key"),
        ("a.jsonl", '{"text": "café"}'.encode("cp1252"), "not UTF-8"),
        ("a.jsonl.gz", gzip.compress(b'{"text": "words"}\n')[:-6], "damaged or not gzip"),
        ("a.jsonl", b'{"text": "..."}', "holds no text to index"),
        ("a.png", b"picture", "JSON Lines is read as .jsonl"),
    ],
    ids=range(7),
)
def test_a_bad_corpus_is_named_and_gives_no_index(name, content, message):
    Path(name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        build_index(name, "index", exact=True)
    with pytest.raises(InputError, match="no index here"):
        open_index("index")


def test_what_could_not_be_read_is_reported_with_every_score_until_it_is_mended():
    write_files("past", bakery=LAST_YEAR, empty="")
    Path("past/logo.png").write_bytes(b"picture")
    Path("past/letter.docx").write_bytes(b"not a zip")
    built = build_index("past", "index", exact=True)
    assert [Path(name).name for name in built["skipped"]] == ["empty.md", "logo.png"]
    assert ["letter.docx" in problem for problem in built["unread"]] == [True]
    assert open_index("index").measure(FRESH).record["corpus"]["unread_files"] == 1
    word(Path("past/letter.docx"), FRESH)
    assert build_index("past", "index", exact=True)["unread_files"] == 0


def test_indexing_again_adds_only_what_is_new_and_changes_no_shard():
    build_index(write_files("past", bakery=LAST_YEAR), "past/index", exact=True)
    (shard,) = Path("past/index").glob("*.shard")
    before = shard.read_bytes()
    built = build_index(write_files("past", walks=FRESH), "past/index", exact=True)
    assert (built["added"], built["already_indexed"], built["documents"], built["skipped"]) == (1, 1, 2, [])
    assert shard.read_bytes() == before
    assert len(sources(f"{LAST_YEAR} {FRESH}", "past/index")) == 2


def test_an_embedding_can_be_added_later_and_then_stays(model):
    build_index(write_files("past", showroom=SHOWROOM), "index", exact=True)
    assert open_index("index").measure(SHOWROOM).semantic is None
    build_index("past", "index", embedding=model)
    assert build_index(write_files("past", walks=FRESH), "index", exact=True)["embedding"] == str(model)
    assert open_index("index").measure(SHOWROOM.replace("sofa", "couch")).semantic.percentage == 0


def test_the_fingerprint_follows_the_texts_and_not_their_order_or_shards():
    def fingerprint(name, texts, **options):
        return build_index(write_lines(f"{name}.jsonl", texts), name, exact=True, **options)["fingerprint"]

    assert fingerprint("a", [FRESH, SHOWROOM]) == fingerprint("b", [SHOWROOM, FRESH], shard_size=1e-6)
    assert fingerprint("c", [FRESH, SHOWROOM]) != fingerprint("d", [FRESH, LAST_YEAR])


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_an_interrupted_build_leaves_the_index_as_it_was_and_resumes(monkeypatch, fault):
    build_index(write_lines("old.jsonl", [LAST_YEAR]), "index", exact=True)
    corpus, written, write_shard = write_lines("new.jsonl", [SHOWROOM, FRESH]), [], adding.write_shard

    def failing(path, entries):
        if entries[0].text == FRESH and fault not in written:
            written.append(fault)
            with storage.whole_file(path) as file:
                file.write(b"half a shard")
                raise fault
        written.append(entries[0].text)
        write_shard(path, entries)

    monkeypatch.setattr(adding, "write_shard", failing)
    with pytest.raises(type(fault)):
        build_index(corpus, "index", exact=True, shard_size=1e-6)
    assert sources(f"{LAST_YEAR} {SHOWROOM}") == ["old.jsonl, line 1"]
    Path("index", "0" * 32 + ".unfinished").write_text("left by kill -9")
    assert build_index(corpus, "index", exact=True, shard_size=1e-6)["documents"] == 3
    assert written.count(SHOWROOM) == 1
    assert sorted(path.suffix for path in Path("index").glob("[!.]*")) == [".json", *[".shard"] * 3]


def test_progress_rises_to_the_whole():
    seen = []
    corpus = write_lines("corpus.jsonl", [FRESH] * 6)
    build_index(corpus, "index", exact=True, shard_size=1e-6, progress=lambda *step: seen.append(step))
    assert seen == sorted(seen) and len(seen) == 6
    assert seen[-1] == (1, 6, 6 * 23)


def test_two_builds_cannot_share_a_folder(archive):
    with FileLock(Path(archive, ".lock")), pytest.raises(InputError, match="another process"):
        build_index("past", archive)


@pytest.mark.parametrize("out", ["past", "past/bakery.md"])
def test_a_users_own_files_are_no_place_for_an_index(archive, out):
    with pytest.raises(InputError, match="new or empty folder"):
        build_index("past/showroom.md", out, exact=True)


@pytest.mark.parametrize(
    ("pattern", "damage", "message"),
    [
        ("index.json", lambda data: data.replace(b'"format": 1', b'"format": 2'), "it has format 2"),
        ("index.json", lambda data: data[:30], "damaged"),
        ("*.shard", lambda data: data[: len(data) // 2], "missing or damaged"),
        ("*.vectors", lambda data: b"", "missing or damaged"),
    ],
)
def test_a_damaged_index_is_refused(archive, pattern, damage, message):
    (path,) = Path(archive).glob(pattern)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=message):
        open_index(archive).measure(FRESH)


def test_a_folder_that_is_no_model_is_named():
    with pytest.raises(InputError, match=r"past: no tokenizer\.json here"):
        build_index(write_files("past", bakery=LAST_YEAR), "index", embedding="past")


def test_a_missing_extra_is_named():
    with pytest.raises(InputError, match=r"pip install \"\.\[novelty\]\""):
        require_extra("novelty", "numpy", "no_such_module")
