"""Copy that the client supplies: a draft to work on, or a line to use as it stands."""

import re

from critbench.grading.offline.vocabulary import LEXICON
from critbench.text.document import Document, Span, per_document
from critbench.text.roles import marked_roles

_BLANK = re.compile(r"\[[ _.]{0,30}\]|___")
_HANDS_OVER = LEXICON.cues("pastes_a_draft")
_INSTRUCTS = LEXICON.cues("instruction")


@per_document
def supplied_copy(request: Document) -> list[Span]:
    """What the request quotes, sets apart as copy, leaves a blank in, or pastes after "here is our draft:"."""
    spans, pasting = list(request.quotations), False
    for sentence, role in zip(request.sentences, marked_roles(request), strict=True):
        if pasting and _INSTRUCTS.search(sentence):
            pasting = False
        if _BLANK.search(sentence.text) and not _INSTRUCTS.search(sentence):
            spans.append(Span(sentence.start, sentence.end))
        elif pasting or role == "copy":
            spans.append(Span(sentence.start, sentence.end))
            pasting = pasting or sentence.block.label.lower().startswith("subject")
        elif ":" in sentence.folded and (found := _HANDS_OVER.search(sentence)):
            spans.append(Span(sentence.start + found.end(), sentence.end))
            pasting = True
    return sorted(span for span in spans if span.start < span.end)
