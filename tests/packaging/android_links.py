#!/usr/bin/env python3
"""android_links.py LIBRARY DEX: checks the links that Android makes only at run time.

These are Java to Rust, Rust to Java (miniquad's calls too), and Rust to the system.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

PAGE = 16 * 1024
# The class that miniquad is given as its activity.
APP = "games/igroteka/App"
# A signature's types, and Rust's for them. An object of any class is "L".
RUST_TYPES = {
    "": "V",
    "bool": "Z",
    "i32": "I",
    "jint": "I",
    "f32": "F",
    "jfloat": "F",
    "jobject": "L",
    "jstring": "L",
}


class Method(NamedTuple):
    """A method in the dex."""

    owner: str
    name: str
    signature: str
    flags: str

    def symbol(self) -> str:
        return "Java_" + f"{self.owner}/{self.name}".replace("_", "_1").replace("/", "_")


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def dex_methods(dex: str) -> list[Method]:
    pattern = r"\(in L(.*);\)\s+name +: '(.*)'\s+type +: '(\(.*)'\s+access +: \w+ \((.*)\)"
    return [Method(*found) for found in re.findall(pattern, output("dexdump", dex))]


def symbols(library: str) -> tuple[set[str], set[str]]:
    """What the library exports, and what it cannot load without."""
    rows = [line.split() for line in output("readelf", "-W", "--dyn-syms", library).splitlines()]
    strong = [(row[6], row[7].split("@")[0]) for row in rows if len(row) > 7 and row[4] == "GLOBAL"]
    exports = {name for section, name in strong if section != "UND"}
    return exports, {name for section, name in strong if section == "UND"}


@cache
def miniquad_source() -> str:
    cargo = "cargo metadata --locked --format-version 1 --filter-platform aarch64-linux-android"
    packages = json.loads(output(*cargo.split()))["packages"]
    miniquad = next(Path(it["manifest_path"]).parent for it in packages if it["name"] == "miniquad")
    return (miniquad / "src/native/android.rs").read_text(encoding="utf-8")


def rust_natives() -> dict[str, str]:
    """The signature of each function for Java, in our source and in miniquad's."""
    ours = Path("src/platform/android").glob("*.rs")
    source = miniquad_source() + "".join(path.read_text(encoding="utf-8") for path in ours)
    natives = {}
    for name, parameters, result in re.findall(r"fn (Java_\w+)\(([^)]*)\)(?: -> (\w+))?", source):
        # The first two are the JNI's own.
        kinds = re.findall(r"(\w+)\s*(?:,|$)", parameters.strip())[2:]
        natives[name] = f"({''.join(RUST_TYPES[kind] for kind in kinds)}){RUST_TYPES[result]}"
    return natives


def java_to_rust(methods: list[Method], exports: set[str]) -> Iterator[str]:
    defined = rust_natives()
    declared = {method.symbol(): method for method in methods if "NATIVE" in method.flags}
    for symbol, method in declared.items():
        if symbol not in exports:
            yield f"the library does not export {symbol}"
        elif defined[symbol] != re.sub(r"L[^;]*;", "L", method.signature):
            yield f"{symbol} is {defined[symbol]} in Rust but {method.signature} in Java"
    for symbol in defined.keys() - declared.keys():
        if "igroteka" in symbol:
            yield f"Java does not declare {symbol}"
    for symbol in {"JNI_OnLoad", "quad_main"} - exports:
        yield f"the library does not export {symbol}"


def calls_in(source: str, call: str, mention: str) -> set[tuple[str, str]]:
    """The name and signature of each `call`. There must be one for each `mention`."""
    calls = re.findall(call, source)
    if not calls or len(calls) != len(re.findall(mention, source)):
        sys.exit(f"not every {mention} could be read as a call of a Java method")
    return set(calls)


def rust_to_java(methods: list[Method]) -> Iterator[str]:
    source = Path("src/platform/android/java.rs").read_text(encoding="utf-8")
    ours = calls_in(source, r'Method\(c"(\w+)", c"([^"]+)"\)', ": Method =")
    # One of its calls is spelt out: the method is looked up in the activity's class, then called.
    by_macro_or_lookup = r'ACTIVITY\)?,\s*b?"(\w+)(?:\\0".as_ptr\(\) as _|"),\s*b?"([^"\\]+)'
    miniquads = calls_in(miniquad_source(), by_macro_or_lookup, r"env,\s*ACTIVITY(?!, mid)")
    offered = {
        (method.name, method.signature)
        for method in methods
        if method.owner == APP and "STATIC" not in method.flags
    }
    for name, signature in (ours | miniquads) - offered:
        yield f"{APP} has no {name}{signature}"


def rust_to_system(library: str, imports: set[str]) -> Iterator[str]:
    needed = set(re.findall(r"NEEDED.*\[(.*)\]", output("readelf", "-d", library)))
    listing = Path("packaging/android/api-23-symbols.txt").read_text(encoding="utf-8")
    rows = [line.split() for line in listing.splitlines() if line.startswith("lib")]
    available = {name for owner, *names in rows if owner in needed for name in names}
    for name in (imports - available) | (needed - {row[0] for row in rows}):
        yield f"{name} is not known to be in Android 6"
    alignments = re.findall(r"LOAD .* (0x\w+)$", output("readelf", "-Wl", library), re.MULTILINE)
    if min(int(alignment, 16) for alignment in alignments) < PAGE:
        yield "a segment is not aligned to 16 KB"


def main(library: str, dex: str) -> None:
    methods = dex_methods(dex)
    exports, imports = symbols(library)
    faults = [
        *java_to_rust(methods, exports),
        *rust_to_java(methods),
        *rust_to_system(library, imports),
    ]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
