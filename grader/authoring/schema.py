"""The JSON Schema of rubric.yaml, with the options of the built-in checks, for editors."""

import json
from typing import Any

from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from grader.checks.catalogue import built_in_checks
from grader.marking.checks import Check
from grader.marking.rubric import Rubric, Section

SCHEMA_FILE = "rubric.schema.json"


class _Plain(GenerateJsonSchema):
    """Without the titles and defaults that would only repeat the names."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def _options_model(name: str, check: Check) -> type[Section]:
    fields: dict[str, Any] = {
        f"option_{option}": (kind, Field(... if required else None, alias=option))
        for option, (kind, required) in check.options.items()
    }
    title = name.title().replace(".", "").replace("_", "")
    return create_model(title, __base__=Section, __doc__=check.description, **fields)


def schema_text() -> str:
    options = {name: _options_model(name, check) for name, check in built_in_checks().items()}
    mode: JsonSchemaMode = "validation"
    kinds: list[type[Section]] = [Rubric, *options.values()]
    models = [(kind, mode) for kind in kinds]
    references, shared = models_json_schema(models, schema_generator=_Plain)
    definitions = shared["$defs"]
    use = definitions["CheckUse"]
    use["properties"]["check"]["examples"] = list(options)
    use["allOf"] = [
        {
            "if": {"properties": {"check": {"const": name}}, "required": ["check"]},
            "then": {"properties": {"with": references[model, mode]}},
        }
        for name, model in options.items()
    ]
    rubric = definitions.pop("Rubric")
    schema = {"$schema": GenerateJsonSchema.schema_dialect, **rubric, "$defs": definitions}
    return json.dumps(schema, indent=1) + "\n"
