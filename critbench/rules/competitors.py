"""Competitors, named in full or in part."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from critbench.model.result import Finding, Severity
from critbench.rules.context import Context
from critbench.rules.findings import quoting
from critbench.rules.listing import names_in, own_names
from critbench.rules.naming import is_name, is_ordinary
from critbench.rules.talking import meaning, wants_copy
from critbench.rules.terms import outside
from critbench.text.disguises import Disguised
from critbench.text.document import Document, parse
from critbench.text.mentions import setting_of
from critbench.text.phrases import Match, Phrases
from critbench.text.words import words_of

_SHORTEST_PART = 4


def _short_form(name: str, own_words: list[str]) -> str | None:
    """The name without its article, or else its first word if that is the name's alone."""
    first, _, rest = name.partition(" ")
    if first.lower() == "the":
        return rest if " " in rest or not is_ordinary(rest) else None
    distinctive = len(first) >= _SHORTEST_PART and not is_ordinary(first)
    return first if rest and distinctive and words_of(first)[0] not in own_words else None


class Competitors:
    """The names that must stay out of the copy."""

    def __init__(self, names: Sequence[str], own_name: str) -> None:
        whole = {name: entry for entry in names for name in names_in(entry)}
        short = {form: name for each, name in whole.items() if (form := _short_form(each, words_of(own_name)))}
        self._names = short | whole
        self._in_part = {form for form in short.keys() - whole.keys() if " " not in form}
        self._phrases = Disguised(self._names)
        self._own = Phrases(own_names(own_name))

    def check(self, document: Document, context: Context) -> Iterator[Finding]:
        """A finding for each place where a competitor is named."""
        matches = self._matches(document) if self._names else []
        if not matches:
            return
        raised = self._named_in(context.request, context.rubric)
        raised_earlier = self._named_in(*context.earlier)
        is_for_readers, reported = wants_copy(context), 0
        for match in outside(matches, self._own.find(document), document):
            name = self._names[match.term]
            named = match.start >= reported and is_name(document, match, name in raised)
            setting = named is not False and setting_of(document, match.start, match.end, context.deliverable)
            if not setting:
                continue
            meant = meaning(document, match, setting, context, raised=False)
            in_copy = meant == "use" and (
                setting.role == "copy"
                or (setting.quotation is not None and not setting.named)
                or (setting.role == "prose" and is_for_readers)
            )
            doubt = ""
            if not in_copy and name in raised:
                doubt = "The client brought it up, and this seems to be outside the copy. Will readers see it?"
            elif meant == "mention":
                continue
            elif meant == "unsure" or (not in_copy and name in raised_earlier):
                doubt = "Is this in the copy, or only talk about it?"
            reported = match.end
            message = f"Names the competitor {name}. {doubt}".strip()
            if named is None or not match.certain:
                message = f"Is this the competitor {name}, or something else of that name?"
            severity: Severity = "fail" if named and match.certain and not doubt else "review"
            fix = "Take the name out of anything that readers will see, and say what this brand does."
            yield quoting(document, match.start, match.end, "competitor", severity, message, fix)

    def _matches(self, document: Document) -> list[Match]:
        """A word close to a name is nothing, unless the name is a coinage and stands whole within it."""
        return [
            replace(match, certain=False) if match.term in self._in_part else match
            for match in self._phrases.find(document, loosely=False)
            if (match.certain or (not is_ordinary(match.term) and _holds(document, match)))
            and not (match.term in self._in_part and document.source[match.start].islower())
        ]

    def _named_in(self, *texts: str) -> set[str]:
        return {
            self._names[match.term]
            for document in map(parse, filter(None, texts))
            for match in self._matches(document)
            if is_name(document, match) is not False
        }


def _holds(document: Document, match: Match) -> bool:
    return "".join(words_of(match.term)) in "".join(words_of(document.source[match.start : match.end]))
