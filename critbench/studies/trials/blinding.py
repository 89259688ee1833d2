"""Taking out of an answer what would tell a judge which arm wrote it, and nothing else."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from critbench.studies.trials import DATA
from critbench.studies.trials.tells import COPIED_RUN, LONGEST_SIGN_OFF, Tells, Words, runs_of
from critbench.text.words import words_of

# A clause made only of these, beside a mention of the skill, is talk about the writing and holds no idea.
_TALK = frozenset((DATA / "talk.txt").read_text(encoding="utf-8").split())
_OWN_ORDERS = r"(?:my|the) (?:system prompt|skill)|my instructions"
_OWN_DRAFTS = re.compile(r"\bI(?:['’]ve| have)? (?:reject|discard|set aside|skipp|dropp)", re.IGNORECASE)
_LEADS_IN = r"(?:using|applying|following|with|via|per|under|in|by|from|according to|thanks to) "
_MOVE = r"(?:move|technique|lens)"
_MOVE_LABEL = frozenset(words_of("move moves technique method lens tactic strategy approach"))
_SENTENCE_END = re.compile(r"((?<=[.!?])[\"”*_)]*+[ \t]++|(?<=\S) {1,3}(?=(?:[—–~]|--?) ?[A-Z*]))")
_CLAUSE_END = re.compile(r"([,:;][*_]*+[ \t]++| [—–-] |—)")
_ASIDE = re.compile(r" ?[*_]{0,2}[(\[]{1,2}[^()\[\]\n]{1,200}[)\]]{1,2}+(?!\()[*_]{0,2}")
_MARKER = re.compile(r"[ \t]*+(?:(?:[-*+>]|#{1,6}|\d{1,3}[.)])[ \t]++)?")
_ITEM = re.compile(r"[ \t]*+(?:[-*+]|\d{1,3}[.)])[ \t]")
_TRIM = ' \t*_#.:!"“”[]()—–~-'
_RULE = re.compile(r"[\s*_=—–-]*|(?:best|(?:best|kind|warm) regards|regards|yours|cheers|sincerely),\s*", re.I)
_DRAFT_WORDS = frozenset(("answer", "answers", "idea", "ideas", "draft", "response"))
_SIGNED = re.compile(
    r"^\W*(?:as|using|signed|I am|I['’]m) |\b(?:powered|generated|written|crafted|made|brought to you) (?:by|with) ",
    re.IGNORECASE,
)
_FIRST_LETTER = re.compile(r"^([\W_]{0,4})([a-z])(?![A-Z])")


@dataclass(frozen=True)
class Blinded:
    text: str
    removed: list[str]  # each line that was changed, as it stood


class Blindfold:
    """Built from every arm's system prompt and name, and put on every arm's answers alike."""

    def __init__(self, skills: Iterable[str], names: Iterable[str] = ()) -> None:
        self._tells = tells = Tells()
        for skill in skills:
            tells.read(skill)
        for name in names:
            tells.add_name(name)
        named = _any_of(tells.names)
        self._name = re.compile(rf"(?<![\w-]){named}(?![\w-])", re.IGNORECASE)
        self._term = re.compile(rf"\b{_any_of(tells.terms)}\b", re.IGNORECASE)
        self._orders = re.compile(rf"\b(?:{_OWN_ORDERS})\b", re.IGNORECASE)
        self._reference = re.compile(
            rf"(?P<lead> ?\b{_LEADS_IN})?\b(?:the|my) [\"“*`]*"
            rf"(?:{named}[\"”*`]* (?:skill|system prompt)|{_any_of(tells.terms)}[\"”*`]* {_MOVE})\b(?! of\b)\**",
            re.IGNORECASE,
        )
        self._heading = re.compile(
            rf"[*_]*(?:(?:here is|here['’]s) )?(?:(?:my|the|a) )?{named}"
            r"(?: (?:answer|response|idea|version)[*_]*(?::[*_]* *|$)|[*_]*:[*_]* (?=(?-i:[A-Z])))",
            re.IGNORECASE,
        )
        signs = _any_of(tells.sign_offs)
        self._opening = re.compile(rf"^[\W_]{{0,8}}{signs}(?:[*_\]]*[:.!,—–\]][*_]*\s*|[\W_]*$)", re.IGNORECASE)
        self._closing = re.compile(rf"(?: ?[,;|—–]| [-~])[\W_]{{0,8}}{signs}[\W_]{{0,8}}$", re.IGNORECASE)
        self._symbols = re.compile(f"(?:[{re.escape(''.join(tells.symbols))}]\ufe0f? ?)+" if tells.symbols else "(?!)")

    def apply(self, answer: str, task: str = "") -> Blinded:
        """The answer without sign-offs, self-references and copies of the skill. The task's own words stay."""
        asked = f" {' '.join(words_of(task))} "
        kept: list[str] = []
        removed: list[str] = []
        lines, own = answer.strip().splitlines(), self._tells.lines
        echoes = any(line.strip() in own and len(line.split()) >= COPIED_RUN for line in lines)
        for number, line in enumerate(lines):
            is_edge = len(lines) > 1 and number in (0, len(lines) - 1) and not _ITEM.match(line)
            is_tail = is_edge and tuple(words_of(line)) in self._tells.tails
            if (is_tail or (echoes and line.strip() in own)) and not _in_task(line, asked):
                cleaned = ""
            else:
                near = lines[max(number - 1, 0) : number] + lines[number + 1 : number + 2]
                cleaned = self._line(line, asked, near, is_first=number == 0)
            if cleaned != line:
                removed.append(line.strip())
            if cleaned == line or words_of(cleaned):
                kept.append(cleaned)
        if not removed:
            return Blinded(answer.strip(), [])
        # A rule or gap that led to a sign-off would show where one stood.
        filled = [number for number, line in enumerate(kept) if not _RULE.fullmatch(line)]
        text = "\n".join(kept[filled[0] : filled[-1] + 1]) if filled else ""
        return Blinded(re.sub(r"\n{3,}", "\n\n", text).strip(), removed)

    def _line(self, line: str, asked: str, near: Sequence[str], is_first: bool) -> str:
        marker = _MARKER.match(line)
        start = marker.end() if marker else 0
        body = self._symbols.sub("", line[start:])
        in_list = bool(_ITEM.match(line)) and any(map(_ITEM.match, near))
        if self._is_label(body, asked, in_list):
            return ""
        heading = self._heading.match(body) if is_first else None
        if heading and (near or body[heading.end() :]) and not _in_task(heading[0], asked):
            body = body[heading.end() :]
        body = _ASIDE.sub(lambda found: "" if self._is_talk(found[0], asked, alone=True) else found[0], body)
        parts = _SENTENCE_END.split(body)
        sentences = [sentence + gap for sentence, gap in zip(parts[::2], [*parts[1::2], ""], strict=True)]
        copied = self._copied(sentences, asked)
        body = "".join(
            self._sentence(sentence, asked) for number, sentence in enumerate(sentences) if number not in copied
        )
        if body == line[start:]:
            return line
        return line[:start] + body.strip() if words_of(body) else ""

    def _is_label(self, line: str, asked: str, in_list: bool) -> bool:
        """A line such as "Creative mode" or "Move: Inversion"."""
        label, colon, value = line.partition(":")
        named = set(words_of(self._name.sub(" ", label))) if colon else set()
        if named & _MOVE_LABEL and named <= _TALK | _MOVE_LABEL and self._term.search(value):
            return set(words_of(self._term.sub(" ", value))) <= _TALK
        if colon and self._name.search(label) and "skill" in named and named <= _TALK:
            return len(value.split()) <= 2
        if (opening := self._opening.match(line)) and self._name.search(opening[0]):
            # The blank in "Spark move: <name>" is filled from the skill's own words.
            return set(words_of(line[opening.end() :])) <= self._tells.vocabulary
        return not in_list and bool(self._name.fullmatch(line.strip(_TRIM))) and not _in_task(line, asked)

    def _copied(self, sentences: Sequence[str], asked: str) -> set[int]:
        """Those that are a sentence of the skill, or are mostly made of long runs of its words."""
        words = [words_of(sentence) for sentence in sentences]
        flat, covered = [word for sentence in words for word in sentence], set[int]()
        for start, run in enumerate(runs_of(flat)):
            if run in self._tells.runs:
                covered.update(range(start, start + COPIED_RUN))
        copied, start = set(), 0
        for number, sentence in enumerate(words):
            share = sum(place in covered for place in range(start, start + len(sentence)))
            is_copy = tuple(sentence) in self._tells.sentences or 2 * share > len(sentence)
            if is_copy and not _in_task(sentences[number], asked):
                copied.add(number)
            start += len(sentence)
        return copied

    def _sentence(self, sentence: str, asked: str) -> str:
        text = sentence.rstrip()
        gap, whole = sentence[len(text) :], text
        if (opening := self._opening.match(text)) and not _in_task(opening[0], asked):
            is_greeting = opening[0].rstrip().endswith(",") and len(text[opening.end() :].split()) == 1
            text = "" if is_greeting else text[opening.end() :]
        if (closing := self._closing.search(text)) and not _in_task(closing[0], asked):
            text = "" if _RULE.fullmatch(text[: closing.start() + 1]) else text[: closing.start()]
        if text.startswith(("—", "–", "~", "-")) and self._is_talk(text, asked, alone=True):
            return ""
        parts = _CLAUSE_END.split(text)
        clauses = list(zip(parts[::2], [*parts[1::2], ""], strict=True))
        kept = [(clause, end) for clause, end in clauses if not self._is_talk(clause, asked)]
        if len(kept) < len(clauses):
            if set(words_of(" ".join(clause for clause, _ in kept))) <= _TALK:
                return ""
            if kept[-1][1]:
                kept[-1] = kept[-1][0], text[-1] if text[-1] in ".!?:" else ""
            text = "".join(clause + end for clause, end in kept)
        text = self._reference.sub(
            lambda found: found[0] if _in_task(found[0], asked) else "" if found["lead"] else "this", text
        ).lstrip(" ,")
        if text == whole.lstrip(" ,"):
            return sentence
        if not words_of(text):
            return ""
        if not _FIRST_LETTER.match(whole):
            text = _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), text)
        return text + gap

    def _is_talk(self, clause: str, asked: str, alone: bool = False) -> bool:
        """Whether it refers to the skill or to drafting, and says nothing else. `alone` lets a bare name count."""
        return len(clause) <= LONGEST_SIGN_OFF and self._refers(clause, asked, alone) and not _in_task(clause, asked)

    def _refers(self, clause: str, asked: str, alone: bool) -> bool:
        if tuple(words_of(clause)) in self._tells.sentences or (alone and self._opening.fullmatch(clause)):
            return True
        rest, terms = self._reference.subn(" skill ", clause)
        names = self._name.findall(rest)
        words = set(words_of(self._name.sub(" ", rest)))
        if not words <= _TALK:
            return False
        if terms or self._orders.search(clause) or (_OWN_DRAFTS.search(clause) and words & _DRAFT_WORDS):
            return True
        if names and words & {"skill", "mode", "persona"}:
            return True
        # A name is often an ordinary word or a client's too, so it counts only as a signature.
        signed = alone or bool(_SIGNED.search(clause))
        return signed and any(("-" in name or not name.islower()) and not _in_task(name, asked) for name in names)


def _any_of(phrases: Iterable[Words]) -> str:
    """A pattern for any of these, whatever punctuation stands between their words."""
    spelt = (
        r"[\W_]{0,6}".join(re.escape(word).replace("'", "['’]").replace("and", "(?:and|&)") for word in words)
        for words in sorted(phrases, key=lambda words: (-len(words), words))
    )
    return f"(?:{'|'.join(spelt) or '(?!)'})"


def _in_task(text: str, asked: str) -> bool:
    return bool(words := words_of(text)) and f" {' '.join(words)} " in asked
