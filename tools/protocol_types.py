"""Writes ui/web/protocol.d.ts from the Python types of what is sent to the browser and back.

The types become a JSON Schema first, against which the tests also check real replies.

python -m tools.protocol_types
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from euchre_tutor.ui.parts import (
    bid_grid,
    blocks,
    figure_blocks,
    journey_blocks,
    my_table_blocks,
    paper,
    rating_blocks,
    roster_blocks,
    teaching_blocks,
)
from euchre_tutor.ui.parts.blocks import Bar, Block, Control
from euchre_tutor.ui.parts.figure_blocks import MoveBar
from euchre_tutor.ui.parts.screen import ScreenData
from euchre_tutor.ui.parts.set_deals import blocks as set_deals
from euchre_tutor.ui.runtime.addresses import Address
from euchre_tutor.ui.runtime.protocol import Message, Reply

Schema = dict[str, Any]

FILE = Path(__file__).resolve().parent.parent / "ui" / "web" / "protocol.d.ts"
BLOCKS = [
    kind
    for module in (
        bid_grid,
        blocks,
        figure_blocks,
        journey_blocks,
        my_table_blocks,
        paper,
        rating_blocks,
        roster_blocks,
        set_deals,
        teaching_blocks,
    )
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Block) and kind not in (Block, Control, Bar)
    if kind.__module__ == module.__name__ and kind not in (MoveBar, paper.Diagram, paper.Player)
    if kind not in (bid_grid.BidCell, bid_grid.BidRow)
]
"""All that can stand on a page by themselves."""
_PLAIN = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}
_HEADER = "// Written by `python -m tools.protocol_types`, from the Python types of the same names."


class Schemas:
    """`encoded` marks what is inside a block, which `screen.encode` turns into data."""

    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        self.of(Message)
        self.of(Reply)

    def of(self, kind: Any, encoded: bool = False) -> Schema:
        origin, args = get_origin(kind), get_args(kind)
        if origin is None:
            return self._of_class(ScreenData if isinstance(kind, TypeVar) else kind)
        if origin is Literal:
            return {"enum": list(args)}
        if origin is Callable:
            return {"enum": [True]}
        if origin is Annotated:
            return self.of(args[1])
        parts = [self.of(arg, encoded) for arg in args]
        if origin is NotRequired:
            return parts[0]
        if origin in (Union, UnionType):
            return {"anyOf": parts}
        if origin is tuple:
            return _tuple(parts)
        if origin in (list, Sequence):
            return {"type": "array", "items": parts[0]}
        if origin in (dict, Mapping) and encoded:
            return {"type": "array", "items": _tuple(parts)}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": parts[1]}
        raise TypeError(f"{kind} has no form in JSON.")

    def _of_class(self, kind: type) -> Schema:
        if kind is object:
            return {}
        if kind in _PLAIN:
            return {"type": _PLAIN[kind]}
        if kind is Address or (issubclass(kind, str) and not issubclass(kind, Enum)):
            return {"type": "string"}
        if kind.__name__ not in self.named:
            self.named[kind.__name__] = {}  # a block may hold others of its kind
            self.named[kind.__name__] = self._definition(kind)
        return {"$ref": f"#/$defs/{kind.__name__}"}

    def _definition(self, kind: type) -> Schema:
        if issubclass(kind, Enum):
            return {"enum": [member.value for member in kind]}
        if kind is Block:
            return {"anyOf": [self.of(block) for block in BLOCKS]}
        hints = get_type_hints(kind, include_extras=True)
        if is_typeddict(kind):
            optional = [name for name, hint in hints.items() if get_origin(hint) is NotRequired]
            return _object({name: self.of(hint) for name, hint in hints.items()}, optional)
        if issubclass(kind, Block):
            own = {field.name: self.of(hints[field.name], True) for field in fields(kind)}
            named = {"id": self.of(str)} if issubclass(kind, Control) else {}
            return _object({"type": {"enum": [kind.__name__]}} | named | own)
        raise TypeError(f"{kind} has no form in JSON.")


def _tuple(parts: list[Schema]) -> Schema:
    return {"type": "array", "prefixItems": parts, "items": False, "minItems": len(parts)}


def _object(properties: dict[str, Schema], optional: Sequence[str] = ()) -> Schema:
    required = [name for name in properties if name not in optional]
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def json_schema(kind: type) -> Schema:
    schemas = Schemas()
    return schemas.of(kind) | {"$defs": schemas.named}


def _typescript(schema: Schema) -> str:
    match schema:
        case {"$ref": str(path)}:
            return path.rpartition("/")[2]
        case {"enum": list(values)}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": list(options)}:
            return " | ".join(map(_typescript, options))
        case {"prefixItems": list(parts)}:
            return f"[{', '.join(map(_typescript, parts))}]"
        case {"items": dict(item)}:
            each = _typescript(item)
            return f"({each})[]" if "anyOf" in item or "enum" in item else f"{each}[]"
        case {"additionalProperties": dict(value)}:
            return f"Record<string, {_typescript(value)}>"
        case {"type": str(name)}:
            return "number" if name == "integer" else name
    return "unknown"


def _declaration(name: str, schema: Schema) -> str:
    if "properties" not in schema:
        return f"export type {name} = {_typescript(schema)};"
    lines = [
        f"  {key}{'' if key in schema['required'] else '?'}: {_typescript(value)};"
        for key, value in schema["properties"].items()
    ]
    return "\n".join([f"export interface {name} {{", *lines, "}"])


def declarations() -> str:
    schemas = Schemas()
    by_name = _object({block.__name__: schemas.of(block) for block in BLOCKS})
    named = schemas.named | {"BlockOf": by_name, "Block": {"$ref": "BlockOf[keyof BlockOf]"}}
    return "\n\n".join([_HEADER, *(_declaration(*item) for item in named.items())]) + "\n"


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
