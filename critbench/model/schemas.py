"""JSON Schemas, generated from the types. `python -m critbench.model.schemas schemas` writes them."""

import json
import sys
from pathlib import Path
from typing import Any

from critbench.model.brand import Brand
from critbench.model.result import Result
from critbench.model.scenario import Scenario, Turn
from critbench.model.transcript import Message


def schemas() -> dict[str, dict[str, Any]]:
    """Each schema, by its file's name."""
    generated = {
        "scenario": _scenario(),
        "brand": Brand.model_json_schema(),
        "transcript": Message.model_json_schema(),
        "result": Result.model_json_schema(mode="serialization"),
    }
    for name in ("scenario", "brand"):
        generated[name]["properties"]["$schema"] = {"type": "string"}
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {f"{name}.schema.json": dialect | schema for name, schema in generated.items()}


def _scenario() -> dict[str, Any]:
    """With what the reader resolves before the types see it: `extends`, and keys' other spellings."""
    schema = Scenario.model_json_schema()
    turn = schema["$defs"]["Turn"]
    turn["properties"] |= {alias: turn["properties"][name] for alias, name in Turn.key_aliases.items()}
    turn["required"].remove("turn_number")
    turn["oneOf"] = [{"required": ["turn_number"]}, {"required": ["t"]}]
    schema["properties"]["extends"] = {"type": "string", "description": "A scenario file that this one changes."}
    whole = {
        "required": schema.pop("required"),
        "properties": {"brand": {"required": schema["$defs"]["Brand"].pop("required")}},
    }
    return schema | {"if": {"not": {"required": ["extends"]}}, "then": whole}


if __name__ == "__main__":
    for file_name, content in schemas().items():
        Path(sys.argv[1], file_name).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
