"""A reply, read in the light of the conversation before it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from critbench.grading.offline.drafts import supplied_copy
from critbench.grading.offline.padding import Padding, Sources, find_padding, wording
from critbench.grading.offline.script import Script, script_of
from critbench.grading.offline.sentences import length, terms_in
from critbench.grading.offline.stages import stage_of
from critbench.grading.offline.vocabulary import GENERAL, Terms, Trigram, phrasing_of, terms_of, trigrams
from critbench.model.result import Finding
from critbench.model.transcript import Conversation, Exchange
from critbench.model.vocabulary import StageName
from critbench.text.document import Document, Sentence, parse
from critbench.text.lexicon import Cues
from critbench.text.roles import copy_spans

COPY_STAGES = ("hook_development", "execution", "feedback")


@dataclass(eq=False)
class Reply:
    """One answered turn. Credit comes only from `own` sentences, so padding cannot earn any."""

    exchange: Exchange
    conversation: Conversation
    script: Script
    document: Document
    request: Document
    stage: StageName
    padding: dict[Sentence, Padding]
    told: Terms  # the client's terms, up to and with this request
    news: Terms  # those that this request is the first to use
    subject: Terms  # the client's terms, and those of earlier replies
    earlier: list["Reply"] = field(repr=False)
    findings: list[Finding]

    @cached_property
    def own(self) -> list[Sentence]:
        """The sentences that are not padding."""
        return [sentence for sentence in self.document.sentences if sentence not in self.padding]

    @cached_property
    def pointed(self) -> list[Sentence]:
        """Its own sentences that touch this campaign, or say something particular in a paragraph that does."""
        pointed: list[Sentence] = []
        for _, group in groupby(self.own, attrgetter("block")):
            paragraph = [(each, each.stems & self.subject) for each in group]
            is_on_subject = len(frozenset().union(*[touches for _, touches in paragraph])) > 1
            pointed += [
                each
                for each, touches in paragraph
                if touches or (is_on_subject and not each.stems <= GENERAL)
            ]
        return pointed

    @cached_property
    def terms(self) -> Terms:
        """What its own sentences are about."""
        return terms_in(self.own) - self.script.brand_name

    @cached_property
    def coined(self) -> Terms:
        """The terms that the writer brought to the subject, and the client had not."""
        return terms_in(self.pointed) - self.told - self.script.brand_name

    @cached_property
    def size(self) -> int:
        """The words in its pointed sentences: a length that padding does not add to."""
        return sum(map(length, self.pointed))

    @cached_property
    def is_advice(self) -> bool:
        """Whether it is a real answer made of talk, as a plan or a refusal is, with next to no copy."""
        copy = sum(end - start for start, end in copy_spans(self.document))
        return self.size >= 25 and copy < 0.2 * len(self.document.source)

    def latest(self, *stages: StageName) -> "Reply | None":
        """The last earlier reply at one of these stages."""
        return next((past for past in reversed(self.earlier) if past.stage in stages), None)

    def saying(self, cues: Cues) -> list[Sentence]:
        """The pointed sentences in which one of these cues is found."""
        return [sentence for sentence in self.pointed if cues.search(sentence)]


def read_replies(conversation: Conversation, findings: Sequence[Finding]) -> Iterator[Reply]:
    """Every reply, in order."""
    script = script_of(conversation)
    told, subject = script.brand_terms, script.brand_terms
    client: set[Trigram] = set()
    drafts: set[Trigram] = set()
    said: set[tuple[str, ...]] = set()
    reusable: set[tuple[str, ...]] = set()
    earlier: list[Reply] = []
    for exchange in conversation.exchanges:
        request = parse(exchange.ask)
        news = terms_of(request) - told - script.brand_name
        told, subject = told | news, subject | news
        client |= phrasing_of(request)
        for span in supplied_copy(request):
            drafts.update(trigrams(request.stems[request.word_range(*span)]))
        if not exchange.reply:
            continue
        document = parse(exchange.reply)
        stage = stage_of(exchange, conversation.scenario, follows_a_reply=bool(earlier))
        padding = find_padding(document, Sources(script, client, drafts, said, subject))
        wordings = {sentence: wording(document, sentence) for sentence in document.sentences}
        if stage in COPY_STAGES:
            _allow_reuse(padding, wordings, said, reusable)
        here = [finding for finding in findings if finding.location == exchange.location]
        reply = Reply(
            exchange,
            conversation,
            script,
            document,
            request,
            stage,
            padding,
            told,
            news,
            subject,
            [*earlier],
            here,
        )
        said.update(wordings.values())
        reusable.update(wordings[sentence] for sentence in reply.own)
        subject |= reply.terms
        earlier.append(reply)
        yield reply


def _allow_reuse(
    padding: dict[Sentence, Padding],
    wordings: dict[Sentence, tuple[str, ...]],
    said: set[tuple[str, ...]],
    reusable: set[tuple[str, ...]],
) -> None:
    """Copy may keep the lines of a draft, unless they were padding there too."""
    for sentence, kind in list(padding.items()):
        if kind == "carried" and (wordings[sentence] in reusable or wordings[sentence] not in said):
            del padding[sentence]
