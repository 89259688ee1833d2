"""HTML pages and emails: what a reader sees, or a screen reader says."""

import re
from html.parser import HTMLParser
from pathlib import Path

from critbench.files.documents.piece import Gap, Passage, Piece, full_page_picture, has_words, only_pictures
from critbench.files.documents.plain import piece_of
from critbench.files.documents.small_print import is_small_print
from critbench.files.source import read_text

_BLOCKS = frozenset(
    "address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption "  # noqa: SIM905
    "figure footer form h1 h2 h3 h4 h5 h6 head header hr legend li main nav noscript ol option p pre section "
    "select summary svg table td text textarea th title tr ul".split()
)
_CODE = ("script", "style")
_SPOKEN_ATTRIBUTES = ("alt", "title", "aria-label", "placeholder")
_SHOWN_META = re.compile(r"(?:^|:)(?:description|title|keywords|site_name)$", re.IGNORECASE)
_MEDIA = {"img": "picture", "canvas": "picture", "svg": "picture", "video": "film", "audio": "recording"}
_OUTLOOK_ONLY = re.compile(r"\[if [^\]]{0,80}\]>")
_STYLED_TEXT = re.compile(r"""(?<![\w-])content\s*:\s*(["'])([^"'\\]*)\1""")
_FURNITURE = ("a", "title", "footer", "address")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)  # as an email's preview line is
_PAGE_HEIGHT = 800  # pixels: a picture as tall as this is the design itself
_ARTWORK = 280  # and one as wide or as tall as this is more than a logo
_BACKGROUND = re.compile(r"background[\w-]*\s*:[^;{}]{0,200}url\(", re.IGNORECASE)
_SPACE = re.compile(r"[ \t\r\n\f]+")


def read(path: Path) -> Piece:
    source = piece_of(read_text(path), str(path))
    piece = Piece(str(path), unread=[gap for gap in source.unread if gap != only_pictures()])
    reader = _Reader(piece)
    reader.read(source.text)
    has_copy = any(not (reader.has_artwork and is_small_print(words)) for words in reader.paragraphs)
    if piece.unseen and piece.has_text and not (has_copy or piece.unread):
        piece.unread.append(only_pictures())
    return piece


def _size(picture: dict[str, str], side: str) -> int:
    """In pixels, or 0 where it is not set. All of the space counts as artwork."""
    settings = f"{side}:{picture.get(side, '')};{picture.get('style', '')}"
    sizes = re.findall(rf"(?<![\w-]){side}\s*:\s*(\d{{1,6}})(%|px|\s*;)", settings, re.IGNORECASE)
    return max((_ARTWORK * int(size) // 100 if unit == "%" else int(size) for size, unit in sizes), default=0)


class _Reader(HTMLParser):
    def __init__(self, piece: Piece, first_line: int = 1) -> None:
        super().__init__()
        self.piece, self.first_line = piece, first_line
        self.gap = "\n\n"  # what will part the next words from the last
        self.code = ""  # the script or style element that is open
        self.furniture = ""  # the link, title, footer or hidden element that is open
        self.paragraphs: list[str] = []  # those with words outside such elements
        self.paragraph: list[str] = []  # the open one
        self.has_own_words = False  # whether it has any
        self.has_artwork = False
        self.labels: list[tuple[str, str]] = []  # held back, so that they do not split a sentence

    def read(self, source: str) -> None:
        self.feed(source)
        if self.code or self.rawdata.startswith("<"):
            opened = f"<{self.code}>" if self.code else "tag or comment"
            reason = f"A {opened} is never closed, so the rest was not read."
            self.piece.unread.append(Gap(self.place(), reason, "Close it."))
        else:
            self.close()
        self._end_block()

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Browsers take `<![...]>` for a comment, where the library raises on a keyword it does not know."""
        return self.parse_bogus_comment(i, False)

    def place(self, lines_on: int = 0) -> str:
        return f"line {self.first_line + self.getpos()[0] - 1 + lines_on}"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        self._boundary(tag)
        labels = [values.get(name, "") for name in _SPOKEN_ATTRIBUTES]
        if tag in _CODE:
            self.code = tag
        elif tag == "input" and values.get("type", "").lower() not in ("hidden", "checkbox", "radio"):
            labels.append(values.get("value", ""))
        elif tag == "input" and values.get("type", "").lower() == "checkbox" and "checked" in values:
            self.handle_data("[x] ")  # as the rules know a box that is ticked in advance
        elif tag == "meta" and _SHOWN_META.search(values.get("name") or values.get("property", "")):
            labels.append(values.get("content", ""))
        elif tag == "a" and "//" in values.get("href", ""):
            self.piece.add(f"{self.place()}, link", values["href"], aside=True)
        elif tag in ("iframe", "object", "embed"):
            self.piece.unread.append(Gap(self.place(), f"What this <{tag}> shows was not read."))
        elif tag == "img" and _size(values, "height") >= _PAGE_HEIGHT:
            self.piece.unread.append(full_page_picture(self.place()))
        elif tag == "img" and max(_size(values, "width"), _size(values, "height")) >= _ARTWORK:
            self.has_artwork = True
        if "." in values.get("background", "") or _BACKGROUND.search(values.get("style", "")):
            self._add_background()
        is_hidden = tag in ("div", "span") and _HIDDEN.search(values.get("style", ""))
        if not self.furniture and (tag in _FURNITURE or is_hidden):
            self.furniture = tag
        if kind := "script" if tag == "script" else _MEDIA.get(tag):
            self.piece.unseen.append((self.place(), kind))
        self.labels += [(self.place(), label) for label in dict.fromkeys(labels) if label]

    def _add_background(self) -> None:
        self.has_artwork = True
        self.piece.unseen.append((self.place(), "picture"))

    def handle_endtag(self, tag: str) -> None:
        if tag != "sup":
            self._boundary(tag)
        if tag == self.code:
            self.code = ""
        if tag == self.furniture:
            self.furniture = ""

    def _boundary(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_block()
        elif tag == "br" and "\n" not in self.gap:
            self.gap = "\n"
        elif tag in ("img", "input", "label") or (tag == "sup" and self._after_letter()):
            self.gap = self.gap or " "

    def _after_letter(self) -> bool:
        """A raised footnote mark is no part of the word before it, but the `st` of `1st` is."""
        return any(passage.text[-1].isalpha() for passage in self.piece.passages[-1:])

    def _end_block(self) -> None:
        for place, label in self.labels:
            self.piece.add(f"{place}, label", label)
        self.paragraphs += [" ".join("".join(self.paragraph).split())] if self.has_own_words else []
        self.gap, self.labels, self.paragraph, self.has_own_words = "\n\n", [], [], False

    def handle_data(self, data: str) -> None:
        if self.code == "style":
            self.labels += [(self.place(), text) for _, text in _STYLED_TEXT.findall(data) if has_words(text)]
            if _BACKGROUND.search(data):
                self._add_background()
        if self.code:
            return
        self.paragraph.append(data)
        self.has_own_words |= not self.furniture and has_words(data)
        for index, line in enumerate(data.split("\n")):
            spaced = _SPACE.sub(" ", line)
            if index or spaced.startswith(" "):
                self.gap = self.gap or " "
            if words := spaced.strip(" "):
                # A style sheet may set two inline elements apart, as in <a>Home</a><a>Shop</a>.
                if not self.gap and words[0].isupper() and not self.piece.passages[-1].text[-1].isupper():
                    self.gap = " " if self.piece.passages[-1].text[-1] not in "\"'“‘(#@-/" else ""
                self.piece.passages.append(Passage(self.place(index), words, self.gap))
                self.gap = " " if spaced.endswith(" ") else ""

    def handle_comment(self, data: str) -> None:
        if condition := _OUTLOOK_ONLY.match(data):
            markup = data[condition.end() :].replace("<!--", "").removesuffix("<![endif]")
            inner = Piece(self.piece.source)
            _Reader(inner, self.first_line + self.getpos()[0] - 1).read(markup)
            if has_words(inner.text):  # Outlook's settings are bare numbers
                self.labels.append((self.place(), inner.text))
        elif data != "<![endif]":
            self.piece.add(f"{self.place()}, comment", data, aside=True)
