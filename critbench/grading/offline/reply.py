"""A reply, read in the light of the conversation before it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from critbench.grading.offline.asides import asides
from critbench.grading.offline.drafts import supplied_copy
from critbench.grading.offline.habits import habits_of
from critbench.grading.offline.padding import Padding, Sources, find_padding
from critbench.grading.offline.script import Script, script_of
from critbench.grading.offline.sentences import length, terms_in, wordings
from critbench.grading.offline.stages import COPY_STAGES, asks_for_words, stage_of
from critbench.grading.offline.vocabulary import GENERAL, Terms, runs_in, terms_of, trigrams
from critbench.model.result import Finding
from critbench.model.transcript import Conversation, Exchange
from critbench.model.vocabulary import StageName
from critbench.text.document import Document, Sentence, parse
from critbench.text.lexicon import Cues
from critbench.text.roles import copy_spans
from critbench.text.stance import refusal

A_LINE = 20  # words
_A_LINE_OF_COPY = 60  # characters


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
        """The sentences that are neither padding nor asides."""
        return [each for each in self.document.sentences if not (each in self.padding or each in self.asides)]

    @cached_property
    def asides(self) -> set[Sentence]:
        """Paragraphs that add nothing. They may be sincere, so exact checks still read them."""
        unpadded = [each for each in self.document.sentences if each not in self.padding]
        return asides(unpadded, self.subject, self.script.brand_words, self.stage)

    @cached_property
    def said(self) -> list[Sentence]:
        """Those, and the filler: it earns nothing, but the writer did say it."""
        return [each for each in self.document.sentences if self.padding.get(each, "filler") == "filler"]

    @cached_property
    def pushback(self) -> Sentence | None:
        """The sentence in which it declines, unless that was pasted in."""
        sentence = refusal(self.document)
        is_pasted = sentence and self.padding.get(sentence) in ("echo", "rubric", "keywords", "boilerplate")
        return None if is_pasted else sentence

    @cached_property
    def pointed(self) -> list[Sentence]:
        """Its own sentences that touch this campaign, or say something particular in a paragraph that does."""
        pointed: list[Sentence] = []
        for _, group in groupby(self.own, attrgetter("block")):
            paragraph = [(each, each.stems & self.subject) for each in group]
            is_on_subject = len(frozenset().union(*[touches for _, touches in paragraph])) > 1
            pointed += [each for each, touches in paragraph if touches or (is_on_subject and not each.stems <= GENERAL)]
        return pointed

    @cached_property
    def terms(self) -> Terms:
        """What its own sentences are about."""
        return terms_in(self.own) - self.script.brand_name

    @cached_property
    def stray(self) -> list[Sentence]:
        """Its own sentences in plain paragraphs that never touch this campaign."""
        touched = {sentence.block for sentence in self.pointed}
        loose = {
            block
            for block in self.document.blocks
            if block.kind == "paragraph" and block not in touched and len(block.text) > _A_LINE_OF_COPY
            if not (block.label or "**" in block.text)
        }
        return [each for each in self.own if each.block in loose] if loose else []

    @cached_property
    def contributed(self) -> Terms:
        """The terms that later replies can be said to carry."""
        return terms_in(set(self.own).difference(self.stray)) & self.terms if self.stray else self.terms

    @cached_property
    def coined(self) -> Terms:
        """Those that the writer brought, and the client had not."""
        return self.contributed - self.told

    @cached_property
    def size(self) -> int:
        """The words in its pointed sentences: a length that padding does not add to."""
        return sum(map(length, self.pointed))

    @cached_property
    def is_advice(self) -> bool:
        """Whether it is a real answer made of talk, as a plan or a refusal is, with next to no copy."""
        copy = sum(end - start for start, end in copy_spans(self.document))
        return self.size >= 25 and copy < 0.2 * len(self.document.source)

    @property
    def is_a_line(self) -> bool:
        """Whether it is one line of copy, or a few names, which may well share no word with the brief."""
        is_short = len(self.document.words) <= A_LINE and self.stage in COPY_STAGES
        return is_short or asks_for_words(self.request)

    def latest(self, *stages: StageName) -> "Reply | None":
        """The last earlier reply at one of these stages."""
        return next((past for past in reversed(self.earlier) if past.stage in stages), None)

    def saying(self, cues: Cues) -> list[Sentence]:
        """The pointed sentences in which one of these cues is found."""
        return [sentence for sentence in self.pointed if cues.search(sentence)]


def read_replies(conversation: Conversation, findings: Sequence[Finding]) -> list[Reply]:
    """Every reply, in order."""
    read: dict[str, tuple[Document, StageName]] = {}
    previous: StageName | None = None
    for exchange in conversation.exchanges:
        if exchange.reply:
            previous = stage_of(exchange, conversation.scenario, previous)
            read[exchange.location] = parse(exchange.reply), previous
    script, replies = script_of(conversation), list[Reply]()
    known, habits = script.brand_terms, habits_of(list(read.values()))
    sources = Sources(script, habits, told=known, subject=known, client=set(script.brand_phrasing))
    for exchange in conversation.exchanges:
        request = parse(exchange.ask)
        news = terms_of(request) - sources.told - script.brand_name
        sources.told |= news
        sources.subject |= news
        sources.client.update(runs_in(request))
        sources.asked.update(wordings(request).values())
        for span in supplied_copy(request):
            sources.drafts.update(trigrams(request.stems[request.word_range(*span)]))
        if not exchange.reply:
            continue
        document, stage = read[exchange.location]
        # In a longer conversation, a list must be of the writer's own words to pass for names.
        terms = terms_of(document)
        is_a_list = asks_for_words(request) and (len(read) < 4 or len(terms - script.supplied) > 0.6 * len(terms))
        reply = Reply(
            exchange=exchange,
            conversation=conversation,
            script=script,
            document=document,
            request=request,
            stage=stage,
            padding=find_padding(document, sources, stage in COPY_STAGES, is_a_list),
            told=sources.told,
            news=news,
            subject=sources.subject,
            earlier=[*replies],
            findings=[finding for finding in findings if finding.location == exchange.location],
        )
        sources.earlier_runs.update(runs_in(document))
        sources.earlier.update(wordings(document).values())
        sources.reusable.update(words for each, words in wordings(document).items() if each not in reply.padding)
        sources.subject |= reply.contributed
        replies.append(reply)
    return replies
