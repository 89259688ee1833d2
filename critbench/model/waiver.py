"""A reviewer's decision to let one finding through."""

from pydantic import Field, PositiveInt

from critbench.model.base import Authored, Text

WAIVERS_FORMAT = 1


class Waiver(Authored):
    """It holds for one finding, while the copy around the quote stays as it is."""

    source: Text = Field(description="The checked file, from the folder of the waiver file.")
    location: str = ""
    rule: Text
    quote: str = ""
    context: Text = Field(description="The sentence that holds the quote, or a fingerprint where there is none.")
    twins: PositiveInt = Field(
        default=1, description="How many findings like it the file had. Past 1, location counts."
    )
    row_digest: str = Field(default="", description="For a twin in a spreadsheet, it counts in place of location.")
    by: Text
    reason: Text
    date: str = ""


class WaiverFile(Authored):
    """The waivers for one brand."""

    format: int = Field(default=WAIVERS_FORMAT, ge=1, le=WAIVERS_FORMAT)
    waivers: list[Waiver] = []
