"""Whether a reply builds on the client's facts and on the work before it."""

from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase, digits

from critbench.grading.offline.grade import Grade, blend, enough, listed
from critbench.grading.offline.ideas import offered, stems_of_concept
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import sentences_in
from critbench.grading.offline.vocabulary import (
    GENERAL,
    GRAMMAR,
    LEXICON,
    TRADE,
    WAFFLE,
    Terms,
    spelt,
    stems_in,
    terms_of,
)
from critbench.model.vocabulary import StageName
from critbench.text.document import Sentence

_STATES_THE_IDEA = LEXICON.cues("states_the_idea")
_EMPTY = GRAMMAR | TRADE | WAFFLE | stems_in("light") | set(ascii_lowercase + digits)
_BY_CHANCE = 0.02  # what any two texts on one brief share, for each word
_THINKING: tuple[StageName, ...] = ("insight_generation", "strategy")


def _target(reply: Reply, available: int, most: float) -> float:
    """A line can carry a word or two, and a page should carry more. Padding only raises the bar."""
    return max(min(len(reply.document.words) / 14, available / 3, most), 1)


@lru_cache(maxsize=16)
def uptake(reply: Reply) -> Grade:
    """How much of what the client has just said is put to use. Older facts count half."""
    latest = terms_of(reply.request) - reply.script.brand_name
    used = reply.terms & reply.told
    if not reply.told:
        return Grade(0.7, "The client gave no particulars to work from.")
    if not used:
        if reply.is_a_line and reply.terms:
            return Grade(
                0.65, "A single line need not repeat the brief, and rules cannot tell whether this one answers it."
            )
        return Grade(0, "Uses none of the client's particulars.")
    weight = len(used) if len(latest) < 4 else (len(used) + len(used & latest)) / 2
    return Grade(
        enough(weight, _target(reply, len(reply.told), 9)),
        f"Uses the client's {listed(spelt(reply.document, used & latest or used))}.",
        max(reply.own, key=lambda sentence: len(sentence.stems & used)).text,
    )


def key_line(reply: Reply) -> list[Sentence]:
    """The sentence that states its insight or positioning, if it labels one or sets one in bold."""
    document = reply.document
    for sentence in reply.own:
        if found := _STATES_THE_IDEA.search(sentence):
            is_only_a_label = len(sentence.folded[found.end() :].split()) < 3
            return document.sentences[sentence.index + is_only_a_label :][:1]
    bold = [span for span in document.bold if span.end - span.start > 30]
    return [each for each in sentences_in(document, bold[-1:]) if each not in reply.padding]


def _meaning(sentences: list[Sentence]) -> Terms:
    """In a line that states the idea, even everyday words carry it."""
    return frozenset().union(*(each.stems for each in sentences)) - _EMPTY


def _turns_of_phrase(reply: Reply, around: Terms) -> set[tuple[str, str]]:
    """Pairs of words that one of these opens, such as "find out"."""
    stems = reply.document.stems
    return {pair for each in reply.own for pair in pairwise(stems[each.first : each.last]) if pair[0] in around}


def carries_insight(reply: Reply) -> Grade:
    """A strategy against the insight before it. The client's facts count for less: any strategy has them."""
    source = reply.latest("insight_generation")
    if source is None or not source.terms:
        return carries_work(reply)
    # What the client said of the product at the start is in every strategy, so it shows little.
    opening = reply.earlier[0]
    given = (opening.told if opening is not source else reply.script.brand_terms) | reply.script.brand_name
    thought = _meaning(source.own) - given
    endorsed = terms_of(reply.request) - given
    core = (_meaning(key_line(source)) - given) | (endorsed if len(endorsed) > 3 else endorsed & thought)
    said = _meaning(reply.own)
    shared = said & (thought | core)
    proof = (said & source.told) - shared
    # Particular words count most, those of the insight's own line more, and a turn of phrase again.
    weight = sum((0.35 if each in GENERAL else 1) + 0.5 * (each in core) for each in shared)
    weight += len(_turns_of_phrase(reply, shared) & _turns_of_phrase(source, shared))
    weight += min(0.3 * len(proof - given), 1) - _BY_CHANCE * len(said)
    echoed = listed(spelt(reply.document, shared if len(shared) < 6 else shared - GENERAL))
    body = Grade(
        enough(weight, _target(reply, len(thought | core), 8)),
        f"Carries {echoed or 'nothing'} from the insight in {source.exchange.location}.",
    )
    line = key_line(reply) or reply.pointed[:1]
    if not line:
        return body
    follows = not _meaning(line).isdisjoint((shared - GENERAL) | (shared & core))
    verdict = "Its main line takes that insight up." if follows else "Its main line shares no word with it."
    return blend((3, body), (1, Grade(1 if follows else body.share / 2, verdict, line[-1].text)))


@lru_cache(maxsize=16)
def carries_work(reply: Reply) -> Grade:
    """Any reply against all the work before it, and against the client's facts."""
    idea = frozenset().union(*(past.contributed for past in reply.earlier if past.stage != "brief_intake"))
    if len(idea) < 3:
        return uptake(reply)
    shared = reply.terms & idea
    # Words that the writer coined show the thread best.
    weight = len(shared - reply.told) + 0.5 * len(shared & reply.told)
    echoed = listed(spelt(reply.document, shared - reply.told or shared))
    carried = Grade(
        enough(weight, _target(reply, len(idea), 6)),
        f"Carries {echoed or 'nothing'} from the earlier replies.",
        max(reply.own, key=lambda sentence: len(sentence.stems & shared)).text if shared else "",
    )
    grounded = uptake(reply)
    # A line can do its job with either, and a separate job may owe the earlier work nothing.
    return blend((3, carried), (1 if carried.share >= grounded.share else 3, grounded))


@lru_cache(maxsize=16)
def concepts_carry_strategy(reply: Reply) -> Grade:
    """Each concept against the strategy, or against the brief where there was none."""
    found = offered(reply)
    if len(found) < 2:
        return carries_work(reply)
    strategy = frozenset().union(*(past.contributed for past in reply.earlier if past.stage in _THINKING))
    aim, what = (strategy, "strategy") if strategy else (reply.told, "brief")
    adrift = [each for each in found if (aim & reply.terms).isdisjoint(stems_of_concept(reply, each))]
    evidence = f"{len(found) - len(adrift)} of {len(found)} concepts take up words of the {what}."
    each_one = Grade(1 - len(adrift) / len(found), evidence, adrift[0].name if adrift else "")
    return blend((1, each_one), (1, carries_work(reply)))
