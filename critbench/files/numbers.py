"""Numbers as spreadsheets spell them."""

import math
import re
import unicodedata
from collections.abc import Iterable

_GROUPING = re.compile(r"(?<=\d)[\s'’](?=\d{3}(?!\d))")
_SPELLINGS = {
    mark: re.compile(
        rf"[+-]?(?:\d*|[1-9]\d{{0,2}}(?:(?:[{group}]\d{{3}})+|(?:[{group}]\d\d)+[{group}]\d{{3}}))"
        rf"(?:[{mark}]\d*)?(?:[eE][+-]?\d+)?"
    )
    for mark, group in (".,", ",.")
}


def readings(typed: str) -> dict[str, float]:
    """What a cell is worth with each decimal mark that fits it: `1,234` fits both, `0,5` only the comma."""
    typed = unicodedata.normalize("NFKC", typed) if "０" <= typed[-1:] <= "９" else typed
    text = "".join(sign for sign in typed if unicodedata.category(sign) != "Sc").replace("−", "-")
    text = _GROUPING.sub("", text.strip().removeprefix("'"))
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    scale = 100 if text.endswith("%") else 1
    text, found = text.removesuffix("%").strip(), {}
    for mark, group in (".,", ",."):
        if _SPELLINGS[mark].fullmatch(text) and re.match(r"[+-]?[.,]?\d", text):
            value = float(text.replace(group, "").replace(mark, ".")) / scale
            if math.isfinite(value):
                found[mark] = value
    return found


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The one decimal mark that these cells show, if they show one."""
    marks = {mark for cell in cells if len(found := readings(cell)) == 1 for mark in found}
    return marks.pop() if len(marks) == 1 else None
