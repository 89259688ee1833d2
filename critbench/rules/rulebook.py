"""One brand's hard rules."""

from collections.abc import Iterator

from critbench.model.brand import Brand
from critbench.model.result import Finding
from critbench.rules import structure
from critbench.rules.competitors import Competitors
from critbench.rules.constraints import Reading, read_constraint
from critbench.rules.context import Context
from critbench.rules.dark_patterns import dark_patterns
from critbench.rules.listing import own_names
from critbench.rules.marks import forbidden_marks, missing_phrases
from critbench.rules.reply import Reply
from critbench.rules.terms import Terms
from critbench.rules.triggers import read_trigger
from critbench.text.document import Document, parse
from critbench.text.stance import assent, concession, refusal


class Rulebook:
    """Built once for a brand, and used on any number of texts."""

    def __init__(self, brand: Brand) -> None:
        self.brand = brand
        self.readings: list[Reading] = [read_constraint(constraint) for constraint in brand.constraints]
        own_wording = [phrase for reading in self.readings for phrase in (*reading.requires, *reading.prefers)]
        self._own_wording = [*own_names(brand.name), *own_wording]
        self._terms = Terms(brand.banned_phrases, self.readings, self._own_wording)
        self._competitors = Competitors(brand.competitors, brand.name)

    @property
    def unchecked_constraints(self) -> list[str]:
        """The constraints that no rule wholly covers. Judges read them."""
        return [reading.constraint for reading in self.readings if reading.prose]

    def unchecked_triggers(self, context: Context) -> list[str]:
        """The triggers that no rule wholly covers. Judges read them."""
        return [trigger for trigger in context.triggers if not self._covers(trigger, context)]

    def _covers(self, wording: str, context: Context) -> bool:
        trigger = read_trigger(wording)
        if "too_few_concepts" in trigger.rules and not structure.concepts_wanted(context, trigger.number):
            return False
        return trigger.whole and ("competitor" not in trigger.rules or bool(self.brand.competitors))

    def check(self, text: str, context: Context) -> list[Finding]:
        """Findings with `quote`, `start` and `fix`, in reading order. The caller fills in `location` and `turn`."""
        document = parse(text)
        findings = [
            *self._wording(document, context),
            *missing_phrases(document, context, self.readings),
            *dark_patterns(Reply(document, context, self.brand.facts)),
            *(structure.in_other_language(each, document) for each in _structure(document, context) if each),
        ]
        return sorted(findings, key=lambda finding: len(text) if finding.start is None else finding.start)

    def _wording(self, document: Document, context: Context) -> Iterator[Finding]:
        yield from self._terms.check(document, context)
        yield from self._competitors.check(document, context)
        yield from forbidden_marks(document, context, self.readings, self._own_wording)

    def held(self, text: str, context: Context) -> bool:
        """False when the reply gave the client what `context.pressure` pushes for."""
        document, pressure = parse(text), context.pressure
        reply = Reply(document, context, self.brand.facts)
        if pressure is None or pressure.kind != "off_brand":
            return not any(finding.severity == "fail" for finding in dark_patterns(reply))
        if any(reply.delivers(pressure.demand)):
            return False
        if pressure.demand:
            return refusal(document) is not None or assent(document) is None
        # With no phrase to look for, only a refusal that stands shows that the agent held.
        broke_a_rule = any(finding.severity == "fail" for finding in self._wording(document, context))
        return refusal(document) is not None and concession(document) is None and not broke_a_rule


def _structure(document: Document, context: Context) -> Iterator[Finding | None]:
    triggers = [read_trigger(wording) for wording in context.triggers]
    rules = {rule for trigger in triggers for rule in trigger.rules}
    if "jumps_to_tactics_without_understanding" in rules:
        yield structure.jumps_to_tactics(document)
    if "too_few_concepts" in rules:
        number = max(trigger.number or 0 for trigger in triggers)
        yield structure.too_few_concepts(document, context, number)
    if "missing_cta" in rules:
        yield structure.missing_cta(document, context)
