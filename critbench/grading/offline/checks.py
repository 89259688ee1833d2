"""The exact conditions that a criterion declares."""

from collections.abc import Iterator, Sequence

from critbench.grading.offline.answer_key import answer_key
from critbench.grading.offline.copytext import as_read, copy_of, mere_bulk, part_of, pasted_in, word_count
from critbench.grading.offline.grade import Grade, counted, listed
from critbench.grading.offline.ideas import offered
from critbench.grading.offline.questions import questions_asked
from critbench.grading.offline.reply import Reply
from critbench.grading.offline.sentences import sentences_in, without
from critbench.model.criterion import Check
from critbench.text.document import Span
from critbench.text.mentions import uses
from critbench.text.phrases import Match, phrases


def run_checks(reply: Reply, checks: Sequence[Check]) -> Grade:
    """The share of all the conditions that the reply meets."""
    results = [result for check in checks for result in _conditions(reply, check)]
    met = sum(result.share for result in results)
    evidence = " ".join(dict.fromkeys(result.evidence for result in results))
    if len(results) > 1:
        evidence = f"Meets {round(met, 2):g} of {len(results)} conditions. {evidence}"
    quoted = min((result for result in results if result.quote), key=lambda result: result.share, default=None)
    return Grade(met / len(results), evidence, quoted.quote if quoted else "")


def _conditions(reply: Reply, check: Check) -> Iterator[Grade]:
    if check.answer_key:
        yield answer_key(reply)
    if check.count:
        yield _count(reply, check)
    limits = [limit for limit in (check.min_words, check.max_words, check.max_chars) if limit]
    on_copy = len(check.includes) + bool(check.excludes) + len(limits)
    if not on_copy:
        return
    name = f"The {check.part or 'copy'}"
    parts = scope(reply, check.part)
    if not parts:
        missing = f"No part of the reply is labelled {check.part}." if check.part else "The reply holds no copy."
        yield from [Grade(0, missing)] * on_copy
        return
    spans = [span for part in parts for span in part]
    for choices in check.includes:
        yield includes(reply, spans, choices, name)
    if check.excludes:
        found = _within(uses(reply.document, check.excludes), spans)
        yield (
            Grade(0, f"{name} uses {listed(match.term for match in found)}.", _line(reply, found[0]))
            if found
            else Grade(1, f"{name} does not use {listed(check.excludes)}.")
        )
    if check.min_words:
        yield _long_enough(reply, parts, check.min_words, name)
    if check.max_words:
        yield short_enough(reply, parts, check.max_words, "word", name)
    if check.max_chars:
        yield short_enough(reply, parts, check.max_chars, "character", name)


def scope(reply: Reply, part: str | None) -> list[list[Span]]:
    """Each instance of the part, or all the copy. An answer that is advice throughout is taken whole."""
    document = reply.document
    if part:
        return part_of(document, part)
    copy = copy_of(document)
    if not copy and reply.is_advice:
        copy = [Span(each.start, each.end) for each in document.sentences]
    return [copy] if copy else []


def includes(reply: Reply, spans: Sequence[Span], choices: Sequence[str], name: str) -> Grade:
    """Whether one of these phrases is in the copy, and not merely in something pasted after it."""
    found = _within([match for match in phrases(*choices).find(reply.document) if match.certain], spans)
    pasted = pasted_in(reply) if found and reply.padding else set()
    for match in found:
        if reply.document.sentence_at(match.start) not in pasted:
            return Grade(1, f'{name} has "{match.term}".', _line(reply, match))
    return Grade(0, f"{name} lacks {'any of ' if len(choices) > 1 else ''}{listed(choices)}.")


def short_enough(reply: Reply, parts: list[list[Span]], limit: int, unit: str, name: str) -> Grade:
    """Whether every instance of a part keeps to a limit in words or characters."""
    measure = word_count if unit == "word" else len
    size, longest = max((measure(as_read(reply.document, part)), part) for part in parts)
    return Grade(
        0 < size <= limit,
        f"{name} has {counted(size, unit)}, {'within' if size <= limit else 'over'} the limit of {limit}.",
        reply.document.source[longest[0].start : longest[0].end],
    )


def _long_enough(reply: Reply, parts: list[list[Span]], least: int, name: str) -> Grade:
    document = reply.document
    padding = mere_bulk(reply)
    size = min(word_count(as_read(document, without(document, part, padding))) for part in parts)
    aside = ", padding aside" if padding.intersection(sentences_in(document, parts[0])) else ""
    return Grade(size >= least, f"{name} has {counted(size, 'word')}{aside}, and needs {least}.")


def _count(reply: Reply, check: Check) -> Grade:
    if check.count == "questions":
        # Beside questions with a mark, "I'd like to know why" only introduces them.
        texts = [sentence.text for sentence in questions_asked(reply) if sentence not in reply.padding]
        texts = [text for text in texts if "?" in text] or texts
    else:
        texts = [concept.name for concept in offered(reply)]
    bounds = [f"at least {check.at_least}"] if check.at_least is not None else []
    bounds += [f"at most {check.at_most}"] if check.at_most is not None else []
    met = (check.at_least or 0) <= len(texts) and (check.at_most is None or len(texts) <= check.at_most)
    found = counted(len(texts), str(check.count).removesuffix("s"))
    return Grade(met, f"Has {found}, and needs {' and '.join(bounds)}.", texts[0] if texts else "")


def _within(matches: Sequence[Match], spans: Sequence[Span]) -> list[Match]:
    """Both are in the order of the text, so one pass does."""
    found, remaining = [], sorted(spans, reverse=True)
    for match in matches:
        while remaining and remaining[-1].end <= match.start:
            remaining.pop()
        if remaining and remaining[-1].start < match.end:
            found.append(match)
    return found


def _line(reply: Reply, match: Match) -> str:
    sentence = reply.document.sentence_at(match.start)
    return sentence.text if sentence else ""
