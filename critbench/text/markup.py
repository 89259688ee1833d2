"""Code that stands in copy, and that no reader sees as it is typed."""

import re

from critbench.text.document import Document, per_document

# A lone word in braces may be a placeholder that a reader will see, and so may a quoted default.
_MERGE_FIELD = r"\{\{? *+[^\W_]++(?:[._][^\W_]++)++ *+[|}]|\{(?:%|\{[#/!])[^{}\"'\n]{0,200}+\}|\*\|[\w:]++\|\*|%%\w++%%"
_FIELDS = re.compile(_MERGE_FIELD)
_CODE = re.compile(
    rf"{_MERGE_FIELD}|<[/!]?[a-zA-Z\[][^<>\n]{{0,2000}}+>|<!--|&#?\w{{2,8}};|!\[|\[![A-Z]++\]|!=|!important\b"
    r"|(?:https?://|www\.)[^\s<>()\"]{0,2000}[\w/=]"
)


@per_document
def in_merge_fields(document: Document) -> frozenset[int]:
    """The offsets within such fields as `{{customer.name}}`."""
    return frozenset(at for field in _FIELDS.finditer(document.source) for at in range(*field.span()))


@per_document
def without_code(document: Document) -> str:
    """The source with its tags, entities, addresses and merge fields turned to spaces."""
    return _CODE.sub(lambda code: " " * len(code[0]), document.source)
