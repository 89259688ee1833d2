"""A company's name, told from the ordinary word that it may also be.

A capital proves a name only in the middle of an ordinary sentence. Elsewhere the neighbouring words must say, and
where they do not, the answer is None.
"""

import re
from functools import lru_cache

from critbench.rules.lexicon import NAMES
from critbench.rules.surroundings import (
    NAME_AFTER,
    OPENS,
    RIVALRY,
    WORD_BEFORE,
    Place,
    capitals_tell,
    in_a_title,
    in_longer_name,
)
from critbench.text.document import Document, per_document
from critbench.text.forms import IRREGULAR
from critbench.text.lexicon import content_stems
from critbench.text.phrases import Match
from critbench.text.vocabulary import is_word, listed, may_be_a_word, splits_into_words
from critbench.text.words import fold, stems_of, words_of

_DATE_BEFORE = NAMES.cues("date_before")
_SURELY_A_DATE = NAMES.cues("surely_a_date")
_DATE_AFTER = NAMES.cues("date_after")
_SUBJECT_AFTER = NAMES.cues("subject_after")
_LISTED_AFTER = NAMES.cues("listed_after")
_COMPOUND_AFTER = NAMES.cues("compound_after")
_HEAD_NOUN = NAMES.cues("head_noun")
_PLACE_BEFORE = NAMES.cues("place_before")
_OWN_VARIANT = NAMES.cues("own_variant")
# Inner capitals, digits and these endings are rare in English words.
_COINED = re.compile(r"(?:[aiouqvz]|ify|[^aeiou]r)$|[a-z][A-Z]|\d|\w{9}| ")
_SHAPED_LIKE_A_WORD = re.compile(
    r"\w{3}(?:[ts]ion|ity|ment|[ae]nc[ey]|[ae]nt|ive|ous|i[sz]e|ate|[ai]ble|ship|ure|ic|ical|ary|ing|ed)s?$"
)
_DOMAIN = re.compile(r"\.(?:com|io|ai|co|net|org|app|so|dev|us)\b")
_STILL_ON = re.compile(r"\b(?:still|stuck) (?:on|with|using) $")
_ACTS = re.compile(r" (?:\w{2,}[^e]ed|is|was|has|had|did|could|would|can|will|never)(?:n?'t)?\b")
_CROWD_AFTER = re.compile(r" (?:user|customer|subscriber|member|shopper|fan|account|plan|price|fee)s?\b")
_STILL_USING = re.compile(r"\bstill \w+ing (?:\w+ ){0,2}(?:from|in|into|with) $")
_PLACED_AFTER = re.compile(r", (?:on|in|at|off|by|near|down|up|across|over) ")
_IN_A_PHRASE = re.compile(r"\w (?:in|into|out) $")
_OF_A_COMPANY = re.compile(r"(?:'s)? (?:app|logo|showroom|website)\b")
_A_MEASURE = re.compile(r"\d+[a-z]?")
_CHOSEN = re.compile(r"\b(?:choose|pick|try|wear|go for|in|the) $")
_ARTICLE_AND_A_WORD = re.compile(r"\b(?:an?|one|the|your|our) \w+ $")
_AMONG_NAMES = re.compile(r"[A-Z][a-z]+(?:,| and| or| vs\.?) \^|\^(?:,| and| or| vs\.?) [A-Z][a-z]+")


@lru_cache(maxsize=1024)
def is_ordinary(name: str) -> bool:
    """Whether each of a name's words is one that anybody might use."""
    return all(map(may_be_a_word, words_of(name)))


def is_name(document: Document, match: Match, raised: bool = False) -> bool | None:
    """Whether a match is the name, or None for a doubt. It is `raised` when the client has just named it."""
    sentence = document.sentence_at(match.start)
    typed = document.source[match.start : match.end]
    if sentence is None or (typed.lower() == typed.upper() and not typed.isdigit()):  # a script without capitals
        return True
    before = document.folded[max(sentence.start, match.start - 60) : match.start]
    after = document.folded[match.end : min(sentence.end, match.end + 60)]
    place = Place(document, match, sentence, typed, before, after)
    ordinary = is_ordinary(match.term)
    if (before.endswith("@") and not after[:1].isalpha()) or (_DOMAIN.match(after) and not before[-1:].isalpha()):
        return True
    if match.inflected and typed.lower().endswith(("ing", "ed", "ly", "er", "est")):
        return False if ordinary or is_word(typed.lower()) else None
    if match.inflected and typed.islower() and is_word(typed):
        return False
    if match.inflected and ordinary and not (typed[0].isupper() and typed.endswith(("s", "S"))):
        return False
    if re.search(r"[#@]\w*$|[^\W_]$", before) or after[:1].isalnum():
        return _in_a_tag(place) if ordinary else True
    if match.term.lower() in NAMES.words("calendar"):
        return _day_or_month(place)
    if _A_MEASURE.fullmatch(typed) and len(typed) < 4:  # 3, and 3m
        return place.as_rival or (None if NAME_AFTER.search(after) else False)
    if len(typed) == 1:
        return typed.isupper() and (place.as_name or None)
    # "sales force" is two ordinary words, whoever trades as one.
    if ordinary or (len(typed.split()) > len(match.term.split()) and not typed.istitle()):
        return _ordinary_word(place, raised)
    return _unknown_word(place)


def _in_a_tag(place: Place) -> bool | None:
    head = re.split(r"\W", place.before)[-1]
    tail = re.split(r"\W", place.after)[0]
    if re.search(r"than$|vs$|bye$|ditch$|quit$", head) or re.match(r"alternative|killer", tail):
        return True
    if len(words_of(place.match.term)) > 1:
        return True if head or not is_word(tail or "a") else None
    # Beside a word that is no English one, as in #AdieuOrange, nothing shows it to be the ordinary word.
    apart = place.typed[0].isupper() and not tail and not splits_into_words(head)
    whole = (apart or not (head or tail)) and place.match.term.lower() not in NAMES.words("calendar")
    return None if whole or place.before.endswith("@") or NAME_AFTER.search(f" {tail}") else False


def _day_or_month(place: Place) -> bool | None:
    """A day or a month has its capital either way, so only its neighbours tell."""
    if _DATE_AFTER.search(place.after) or place.typed.endswith(("days", "DAYS")):
        return False
    dated = _DATE_BEFORE.search(place.before)
    if place.as_rival or NAME_AFTER.search(place.after):
        return None if dated and not place.as_rival else True
    if _SURELY_A_DATE.search(place.before):
        return False
    inside = place.before.endswith((" in ", " into ")) and place.typed.endswith("day")
    named = (
        (place.as_name and not dated) or inside or _STILL_USING.search(place.before) or RIVALRY.search(place.sentence)
    )
    acts = not dated and re.match(r" [a-z]+s you\b", place.after)
    return None if named or acts or _AMONG_NAMES.search("^".join(place.typed_around(30))) else False


def _unknown_word(place: Place) -> bool | None:
    """A name that is on no list of words. It may be a rare word, a place or a person."""
    term = place.match.term
    if place.as_rival or NAME_AFTER.search(place.after):
        return True
    if _is_a_namesake(place):
        return None
    if _SHAPED_LIKE_A_WORD.search(term) and " " not in term:
        return capitals_tell(place) or None
    if place.typed.islower() and _HEAD_NOUN.search(f"{place.before}^{place.after}"):
        return None if _COINED.search(term) else False
    if place.typed.islower() and _ARTICLE_AND_A_WORD.search(place.before):  # "one tall palmetto"
        return None
    if _COINED.search(term) or term.islower():
        return True
    if in_a_title(place, fewest=1) and in_longer_name(place):  # "Chipotle Honey Chicken"
        return None
    if place.as_name:
        return True
    if place.typed.islower():
        return None
    return None if place.as_word and not capitals_tell(place) else True


def _is_a_namesake(place: Place) -> bool:
    if place.match.term.lower() not in NAMES.words("namesakes"):
        return False
    return bool(_PLACE_BEFORE.search(place.before)) or in_longer_name(place)


def _ordinary_word(place: Place, raised: bool) -> bool | None:
    typed, term = place.typed, place.match.term
    if typed.islower():
        return None if _may_be_the_name_in_lower_case(place, raised) else False
    owns = term.lower() in listed("adjectives") and fold(typed).endswith("'s")  # as no adjective does
    if place.as_rival or owns or re.search(r"[a-z][A-Z]", typed):
        return True
    if typed.split()[-1].islower() and not term.split()[-1].islower():
        return False
    if capitals_tell(place):
        if _may_be_a_variant(place):
            return None
        if NAME_AFTER.search(place.after) or not (
            in_longer_name(place) or _is_a_namesake(place) or _has_ordinary_company(place)
        ):
            return True
        return False if place.as_word and not raised else None
    if " " in typed and OPENS.search(place.before) and not in_a_title(place, fewest=2):
        return True
    if place.as_name:
        # "Current customers" has the shape of "Harvest customers", and is plain English.
        describes = term.lower() in listed("adjectives") and _CROWD_AFTER.match(place.after)
        return None if place.as_word or describes or not NAME_AFTER.search(place.after) else True
    block = place.sentence.block
    if block.kind == "row" and place.sentence.text.strip("*_") == typed:
        is_a_header = not (block.parent and block.parent.kind == "row")
        return (is_a_header and any(cell in ("", "Us") or not is_ordinary(cell) for cell in block.cells[:8])) or None
    return None if _may_be_the_name(place, raised) else False


def _may_be_a_variant(place: Place) -> bool:
    """Whether the capital may mark a colour, a flavour or one of the brand's own lines."""
    if " " in place.typed or NAME_AFTER.search(place.after) or in_longer_name(place):
        return False
    if _OWN_VARIANT.search(f"{place.before}^{place.after}") or re.match(r" \d+\b", place.after):
        return True
    word = place.match.term.lower()
    chosen = word in NAMES.words("shades") and _CHOSEN.search(place.before)
    return bool(chosen) or word in NAMES.words("colours")


def _has_ordinary_company(place: Place) -> bool:
    """Whether a word beside it has a capital for no better reason: "Calm, Clarity and Care", "Happy Harvest"."""
    before, after = place.typed_around(30)
    listed_with = re.match(r"(?:,| and| or) ([A-Z][a-z]+)", after) or re.search(
        r" ([A-Z][a-z]+)(?:,| and| or) $", before
    )
    described = re.search(r"([A-Z][a-z]+) $", before)
    return bool(listed_with and is_ordinary(listed_with[1])) or bool(
        described and described[1].lower() in listed("adjectives")
    )


def _may_be_the_name_in_lower_case(place: Place, raised: bool) -> bool:
    if _STILL_ON.search(place.before) or _OF_A_COMPANY.match(place.after):
        return True
    if place.as_word:
        return False
    everyday = is_word(place.match.term.lower()) and not raised
    no_capitals = place.sentence.text.islower()
    if no_capitals and not place.before.strip() and _ACTS.match(place.after):
        return True
    return place.as_rival or (place.as_name and (no_capitals or not everyday))


def _may_be_the_name(place: Place, raised: bool) -> bool:
    """Where the capital says nothing, whether anything is missing from the case for the ordinary word."""
    if _OF_A_COMPANY.match(place.after):
        return True
    if WORD_BEFORE.search(place.before) or (_ARTICLE_AND_A_WORD.search(place.before) and not raised):
        return False
    if place.as_word:
        return raised and place.amid_rivalry
    if raised or " " in place.typed or _AMONG_NAMES.search("^".join(place.typed_around(30))):
        return True
    if _LISTED_AFTER.search(place.after) and not place.amid_rivalry:
        return False
    if _SUBJECT_AFTER.search(place.after) or place.amid_rivalry:
        return True
    word = place.match.term.lower()
    if word in _in_lower_case(place.document):
        return False
    if place.sentence.block.kind == "item" and place.sentence.block.text == place.typed:
        return True
    following = re.match(r" +([a-z']++,?)", place.after)
    if _PLACED_AFTER.match(place.after) or fold(place.typed).endswith("'s"):
        return True
    if word in listed("adjectives"):  # one in -y is as often a brand as a description
        return bool(following) and word.endswith("y") and word not in NAMES.words("gradable")
    if not content_stems(stems_of(word)) or word in NAMES.words("number_word"):
        return False
    if not following:
        return not _IN_A_PHRASE.search(place.before)
    # A name that opens a sentence is its subject, so a verb or its customers come next.
    may_act = following[1].endswith(("s", "ed")) or following[1] in IRREGULAR
    asks = place.after.startswith(f" {following[1]}?")  # "Canopy fatigue?"
    return (may_act or (asks and not place.before.strip())) and not _COMPOUND_AFTER.search(place.after)


@per_document
def _in_lower_case(document: Document) -> frozenset[str]:
    """The words that the text itself treats as ordinary."""
    return frozenset(
        word for word, at in zip(document.words, document.starts, strict=True) if document.source[at].islower()
    )
