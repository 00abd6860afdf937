"""Lists a crate's public API from rustdoc's JSON, as one promise a line.

A later version is compatible if it has every line. What may not grow, such as a closed enum or a
trait's required methods, is therefore one line that names all its parts. Types go by their last
name, so that moving one between private modules changes nothing.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = Any

# Compiler-made impls that no stable program can name.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def tagged(value: Json) -> tuple[str, Json]:
    """The name and the content of a Rust enum's variant."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def type_text(value: Json) -> str:
    if value is None:
        return "()"
    kind, inner = tagged(value)
    match kind:
        case "primitive" | "generic" | "lifetime":
            return str(inner)
        case "type":
            return type_text(inner)
        case "const":
            return str(inner["expr"])
        case "resolved_path":
            return path_text(inner)
        case "tuple":
            return f"({types_text(inner)})"
        case "slice":
            return f"[{type_text(inner)}]"
        case "array":
            return f"[{type_text(inner['type'])}; {inner['len']}]"
        case "borrowed_ref":
            lifetime = f"{inner['lifetime']} " if inner["lifetime"] else ""
            return f"&{lifetime}{'mut ' if inner['is_mutable'] else ''}{type_text(inner['type'])}"
        case "impl_trait":
            return f"impl {bounds_text(inner)}"
        case "dyn_trait":
            return "dyn " + " + ".join(path_text(bound["trait"]) for bound in inner["traits"])
        case "function_pointer":
            return "fn" + signature_text(inner["sig"])
        case "qualified_path":
            return f"{type_text(inner['self_type'])}::{inner['name']}"
    raise ValueError(f"this kind of type is not known yet: {value}")


def types_text(values: Json) -> str:
    return ", ".join(map(type_text, values))


def path_text(path: Json) -> str:
    name = str(path["path"]).split("::")[-1]
    if not path["args"]:
        return name
    kind, inner = tagged(path["args"])
    if kind == "parenthesized":
        return f"{name}({types_text(inner['inputs'])}) -> {type_text(inner['output'])}"
    arguments = [type_text(argument) for argument in inner["args"]]
    arguments += [
        f"{it['name']} = {type_text(it['binding']['equality'])}" for it in inner["constraints"]
    ]
    return f"{name}<{', '.join(arguments)}>" if arguments else name


def bounds_text(bounds: Json) -> str:
    texts = (
        path_text(inner["trait"]) if kind == "trait_bound" else str(inner)
        for kind, inner in map(tagged, bounds)
    )
    return " + ".join(texts)


def signature_text(signature: Json) -> str:
    inputs = types_text(kind for _name, kind in signature["inputs"])
    return f"({inputs}) -> {type_text(signature['output'])}"


def generics_text(generics: Json) -> str:
    parts = []
    for parameter in generics["params"]:
        kind, inner = tagged(parameter["kind"])
        if kind == "const" or (kind == "type" and not inner["is_synthetic"]):
            parts.append(
                f"{parameter['name']}: {bounds_text(inner.get('bounds', []))}".removesuffix(": ")
            )
    for kind, inner in map(tagged, generics["where_predicates"]):
        if kind == "bound_predicate":
            parts.append(f"{type_text(inner['type'])}: {bounds_text(inner['bounds'])}")
    return f"<{', '.join(parts)}>" if parts else ""


def is_open(item: Json) -> bool:
    return "non_exhaustive" in json.dumps(item["attrs"])


class Crate:
    """One crate's items, by their ids."""

    def __init__(self, file: Path) -> None:
        self.json = json.loads(file.read_text(encoding="utf-8"))

    def lines(self) -> set[str]:
        root = self.item(self.json["root"])
        return set(self.describe(root, root["name"]))

    def item(self, number: int | None) -> Json:
        return self.json["index"].get(str(number))

    def members(self, numbers: list[int], path: str) -> Iterator[str]:
        for item in map(self.item, numbers):
            kind, inner = tagged(item["inner"])
            if kind != "use":
                yield from self.describe(item, f"{path}::{item['name']}")
            elif (target := self.item(inner["id"])) is None or target["crate_id"] != 0:
                yield f"use {path}::{inner['name']} = {inner['source']}"
            else:
                yield from self.describe(
                    target, path if inner["is_glob"] else f"{path}::{inner['name']}"
                )

    def describe(self, item: Json, path: str) -> Iterator[str]:
        kind, inner = tagged(item["inner"])
        match kind:
            case "module":
                yield from self.members(inner["items"], path)
            case "function":
                yield f"fn {path}{generics_text(inner['generics'])}{signature_text(inner['sig'])}"
                if inner["header"]["is_const"]:
                    yield f"const fn {path}"
            case "constant" | "static" | "assoc_const" | "type_alias":
                yield f"{kind} {path}: {type_text(inner['type'])}"
            case "struct":
                yield f"struct {path}{generics_text(inner['generics'])}"
                yield from self.fields(item, inner["kind"], path)
                yield from self.impls(inner["impls"], path)
            case "enum":
                yield from self.enum(item, inner, path)
                yield from self.impls(inner["impls"], path)
            case "trait":
                yield from self.trait(inner, path)
            case _:
                yield f"{kind} {path}"

    def fields(self, item: Json, shape: Json, path: str) -> Iterator[str]:
        kind, inner = tagged(shape)
        numbers = inner["fields"] if isinstance(inner, dict) else inner or []
        fields = [self.item(number) for number in numbers if number is not None]
        for field in fields:
            yield f"field {path}.{field['name']}: {type_text(field['inner']['struct_field'])}"
        has_private = None in numbers or (isinstance(inner, dict) and inner["has_stripped_fields"])
        if inner is not None and not has_private and not is_open(item):
            yield f"closed {kind} {path} {{{', '.join(sorted(field['name'] for field in fields))}}}"

    def enum(self, item: Json, inner: Json, path: str) -> Iterator[str]:
        yield f"enum {path}{generics_text(inner['generics'])}"
        variants = [self.item(number) for number in inner["variants"]]
        shapes = [variant["inner"]["variant"]["kind"] for variant in variants]
        can_be_cast = all(shape == "plain" for shape in shapes)
        for place, (variant, shape) in enumerate(zip(variants, shapes, strict=True)):
            name = f"{path}::{variant['name']}"
            yield (
                f"variant {name} = {place}"
                if can_be_cast
                else f"variant {name} ({tagged(shape)[0]})"
            )
            yield from self.fields(variant, shape, name)
        if not is_open(item):
            yield f"closed enum {path} {{{', '.join(sorted(variant['name'] for variant in variants))}}}"

    def trait(self, inner: Json, path: str) -> Iterator[str]:
        def is_required(item: Json) -> bool:
            about = tagged(item["inner"])[1]
            return not about.get("has_body") and about.get("value") is None

        required = sorted(
            item["name"] for item in map(self.item, inner["items"]) if is_required(item)
        )
        yield f"trait {path}{generics_text(inner['generics'])}: {bounds_text(inner['bounds'])} {{{', '.join(required)}}}"
        if inner["is_dyn_compatible"]:
            yield f"dyn {path}"
        yield from self.members(inner["items"], path)

    def impls(self, numbers: list[int], path: str) -> Iterator[str]:
        for block in (self.item(number)["inner"]["impl"] for number in numbers):
            generics = generics_text(block["generics"])
            if block["trait"] is None:
                yield from self.members(block["items"], path + generics)
            elif block["blanket_impl"] is None and not block["is_negative"]:
                name = path_text(block["trait"])
                # The bounds of a compiler-made impl follow from private fields.
                if name not in UNSTABLE_TRAITS:
                    yield f"impl{'' if block['is_synthetic'] else generics} {name} for {type_text(block['for'])}"


if __name__ == "__main__":
    print("\n".join(sorted(Crate(Path(sys.argv[1])).lines())))
