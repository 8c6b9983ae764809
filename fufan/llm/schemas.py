"""Tools as a model sees them. Every token here is paid for on every request."""

from functools import cache
from typing import Any

from langchain_core.utils.function_calling import convert_to_openai_tool

from fufan.llm.model import Json
from fufan.tools.tool import Tool

LOOK_FIRST = "look_first"
LOOK_FIRST_SCHEMA: Json = {
    "type": "function",
    "function": {
        "name": LOOK_FIRST,
        "description": "See the results of the other calls, then decide.",
        "parameters": {"type": "object", "properties": {}},
    },
}


@cache
def schema_of(tool: Tool) -> Json:
    function = convert_to_openai_tool(tool.schema)["function"]
    description = " ".join(function["description"].split())
    compact = {"name": tool.name, "description": description, "parameters": _compact(function["parameters"])}
    return {"type": "function", "function": compact}


def _compact(schema: Json) -> Json:
    """Leaving an argument out says all that its default or a null would."""
    choices = [choice for choice in schema.get("anyOf", ()) if choice != {"type": "null"}]
    schema = {**schema, **choices[0]} if choices else schema
    kept: dict[str, Any] = {key: schema[key] for key in ("type", "enum", "required", "description") if key in schema}
    if "items" in schema:
        kept["items"] = _compact(schema["items"])
    if "properties" in schema:
        kept["properties"] = {name: _compact(each) for name, each in schema["properties"].items()}
    return kept
