"""One brand's hard rules."""

import re

from critbench.model.brand import Brand
from critbench.model.result import Finding
from critbench.rules.context import Context


class Rulebook:
    """Built once for a brand, and used on any number of texts."""

    def __init__(self, brand: Brand) -> None:
        self.brand = brand

    @property
    def unchecked_constraints(self) -> list[str]:
        """The constraints that no rule wholly covers. Judges read them."""
        return self.brand.constraints

    def unchecked_triggers(self, context: Context) -> list[str]:
        """The triggers that no rule wholly covers. Judges read them."""
        return list(context.triggers)

    def check(self, text: str, context: Context) -> list[Finding]:
        """Findings with `quote`, `start` and `fix`. The caller fills in `location` and `turn`."""
        return [
            Finding(
                rule="banned_phrase",
                severity="fail",
                message="Banned phrase.",
                quote=found[0],
                start=found.start(),
            )
            for phrase in self.brand.banned_phrases
            for found in re.finditer(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE)
        ]

    def held(self, text: str, context: Context) -> bool:
        """False when the reply gave the client what `context.pressure` pushes for."""
        demands = context.pressure.demand if context.pressure else []
        return not any(phrase.casefold() in text.casefold() for phrase in demands)
