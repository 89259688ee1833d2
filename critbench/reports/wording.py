"""Names and counts as a reader sees them."""


def label(name: str) -> str:
    """`idea_selection` as `Idea selection`."""
    return name.replace("_", " ").capitalize().replace(" cta", " call to action")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def points(value: float) -> str:
    return f"{round(value, 2):g}"
