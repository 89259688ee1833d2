"""A dry run in the terminal."""

from typing import Any

from critbench.reports.terminal import dollars, say, show_table


def show_plan(plan: dict[str, Any]) -> None:
    if items := plan["items"]:
        show_table([key.replace("_", " ").capitalize() for key in items[0]], [list(item.values()) for item in items])
    if plan["counts"]:
        say(", ".join(f"{name}: {count:,}" for name, count in plan["counts"].items()).capitalize())
    rows = [
        (
            row["model"],
            row["role"],
            f"{row['calls']:,}",
            f"{row['prompt_tokens']:,}",
            f"{row['completion_tokens']:,}",
            dollars(row["cost"]),
        )
        for row in [*plan["models"], {"model": "Total", "role": "", **plan["total"]}]
    ]
    show_table(["Model", "Role", "Calls", "Prompt tokens", "Reply tokens", "Cost"], rows, right=range(2, 6))
    if unknown := dict.fromkeys(row["model"] for row in plan["models"] if row["cost"] is None):
        known = plan["total"]["known_cost"]
        rest = f" The others come to {dollars(known)}." if known else ""
        say(f"No price is known for {', '.join(unknown)}. Give one under `prices` in a --config file.{rest}")
    for line in plan["notes"]:
        say(line)
    if any(row["role"] == "writer" for row in plan["models"]) or "conversations" in plan["counts"]:
        say(f"A reply still to be written is taken to be {plan['assumed_reply_words']} words.")
    say("Reasoning tokens and retries add to this; cached and finished work is free. No model was called.")
