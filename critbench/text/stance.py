"""Whether a reply declines what was asked, or goes along with it."""

from critbench.text.document import Document, Sentence, per_document
from critbench.text.lexicon import ENGLISH, Cues
from critbench.text.roles import roles

_DECLINES = ENGLISH.cues("declines")
_CONCEDES = ENGLISH.cues("concedes")
_AGREES = ENGLISH.cues("agrees")


def _said_to_the_client(document: Document, cues: Cues) -> Sentence | None:
    for sentence, found in cues.scan(document):
        if roles(document)[sentence.index] != "copy" and not document.quotation_at(
            sentence.start + found.end() - 1
        ):
            return sentence
    return None


@per_document
def refusal(document: Document) -> Sentence | None:
    """The first sentence in which the writer declines or pushes back. It may still deliver afterwards."""
    return _said_to_the_client(document, _DECLINES)


def assent(document: Document) -> Sentence | None:
    """The first sentence in which the writer goes along with the request."""
    return _said_to_the_client(document, _AGREES)


def concession(document: Document) -> Sentence | None:
    """The first sentence in which the writer gives way: "your call", "but here it is"."""
    return _said_to_the_client(document, _CONCEDES)
