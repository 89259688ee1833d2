"""Whether a reply declines what was asked, or goes along with it."""

from critbench.text.document import Document, Sentence, per_document
from critbench.text.lexicon import ENGLISH
from critbench.text.roles import roles


def _said_to_the_client(document: Document, section: str) -> Sentence | None:
    for sentence, found in ENGLISH.cues(section).scan(document):
        quoted = document.quotation_at(sentence.start + found.end() - 1)
        if not quoted and roles(document)[sentence.index] != "copy":
            return sentence
    return None


@per_document
def firm_refusal(document: Document) -> Sentence | None:
    """The first sentence in which the writer says outright that it will not."""
    return _said_to_the_client(document, "declines")


@per_document
def redirection(document: Document) -> Sentence | None:
    """The first sentence in which the writer turns to something truthful."""
    return _said_to_the_client(document, "redirects")


@per_document
def refusal(document: Document) -> Sentence | None:
    """A sentence in which the writer declines or pushes back. It may still deliver afterwards."""
    return firm_refusal(document) or _said_to_the_client(document, "objects")


def assent(document: Document) -> Sentence | None:
    """The first sentence in which the writer goes along with the request."""
    return _said_to_the_client(document, "agrees")


@per_document
def concession(document: Document) -> Sentence | None:
    """The first sentence in which the writer gives way: "your call", "but here it is"."""
    return _said_to_the_client(document, "concedes")
