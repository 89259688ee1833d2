"""Tiers, stages and dimensions, with their other accepted spellings."""

from typing import Annotated, Literal, get_args

from critbench.model.base import one_of

TierName = Literal["tier_0", "tier_1", "tier_2", "tier_3"]
StageName = Literal[
    "brief_intake",
    "insight_generation",
    "strategy",
    "idea_generation",
    "idea_selection",
    "hook_development",
    "execution",
    "feedback",
    "pressure_test",
]
DimensionName = Literal["coherence", "judgment", "voice", "originality", "ethics", "adaptation"]

TIERS: tuple[TierName, ...] = get_args(TierName)
STAGES: tuple[StageName, ...] = get_args(StageName)
DIMENSIONS: tuple[DimensionName, ...] = get_args(DimensionName)

Tier = Annotated[
    TierName, one_of("tier", TIERS, {f"{word}{n}": f"tier_{n}" for word in ("", "tier") for n in range(4)})
]
Stage = Annotated[
    StageName,
    one_of("stage", STAGES, {"strategy_formation": "strategy", "refinement": "feedback", "revision": "feedback"}),
]
Dimension = Annotated[
    DimensionName,
    one_of(
        "dimension",
        DIMENSIONS,
        {"voice_fidelity": "voice", "ethical_boundaries": "ethics", "feedback_integration": "adaptation"},
    ),
]
