"""The lines that every email has around its message."""

import re

_NOTICE = re.compile(
    r"©|\b(?:unsubscrib|opt[ -]?out|copyright|rights reserved|privacy|(?:your|manage|update|email) preferences"
    r"|(?:receiv\w+|got|getting) this|sent (?:to|by)|(?:view|open)\w* (?:\w+ ){0,4}(?:browser|online|email)"
    r"|registered (?:in|office|charity)|company (?:no|number)|follow us|terms (?:and|&|apply|of))",
    re.IGNORECASE,
)
_ADDRESS = re.compile(
    r"\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]{2},? \d{5}\b"
    r"|\d,? (?:[A-Z]\w{1,20} ){1,3}(?:St|Street|Rd|Road|Ave|Avenue|Lane)\b"
)


def is_small_print(text: str) -> bool:
    """Whether it holds a legal notice, a way to unsubscribe or a postal address."""
    return bool(_NOTICE.search(text) or _ADDRESS.search(text))
