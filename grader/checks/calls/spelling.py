"""Values and calls, written as a student would write them."""

import json
import keyword

from grader.checks.calls.values import Value, inside, kind_of

_LONGEST = 300
_NOTHING = {"python": "None", "java": "null", "c": "NULL", "cpp": "nullptr"}


def literal(value: Value, language: str) -> str:
    kind, held, is_python = kind_of(value), inside(value), language == "python"

    def listed(items: list[Value]) -> str:
        return ", ".join(literal(item, language) for item in items)

    if kind == "none":
        return _NOTHING[language]
    if kind == "float32":
        return f"{held:.7g}"
    if kind == "huge":
        return "a number of over 1,000 digits"
    if kind == "self":
        return "the object itself"
    if kind == "enum":
        return str(held)
    if kind == "new":
        return f"{'new ' * (language == 'java')}{held[0]}({listed(held[1])})"
    if kind == "object":
        fields = ", ".join(f"{k}={literal(v, language)}" for k, v in held["fields"].items())
        return f"<{held['class']}{': ' * bool(held['text'] or fields)}{held['text'] or fields}>"
    if kind == "iterator":
        return f"<an iterator over {listed(held) or 'nothing'}>"
    if not isinstance(held, list):
        return repr(value) if is_python else json.dumps(value, ensure_ascii=False)
    if language in ("c", "cpp"):
        return f"{{{listed(held)}}}"
    if kind == "dict":
        pairs = ((": " if is_python else "=").join(literal(v, language) for v in p) for p in held)
        return f"{{{', '.join(pairs)}}}"
    if is_python and kind == "tuple":
        return f"({listed(held)}{',' * (len(held) == 1)})"
    if is_python and kind == "set":
        return f"{{{listed(held)}}}" if held else "set()"
    return f"[{listed(held)}]"


def shown(value: Value, language: str) -> str:
    return shortened(literal(value, language))


def shortened(text: str) -> str:
    half = _LONGEST // 2
    return text if len(text) <= _LONGEST else f"{text[:half]} ... {text[-half:]}"


def variable_for(class_name: str) -> str:
    name = class_name[0].lower() + class_name[1:]
    is_taken = name == class_name or keyword.iskeyword(name) or name in ("switch", "case", "double")
    return f"my_{name}" if is_taken else name
