#!/usr/bin/env python3
"""Cuts Manrope down to Latin with its accents, Cyrillic and common punctuation. Needs fonttools.

Usage: assets/font/subset.py FOLDER_WITH_MANROPE
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-not-found, import-untyped, unused-ignore]

CHARACTERS = (
    "20-7E,A0,A1,A9-AB,B0,B1,B7,BA,BB,BF-17F,218-21B,401,404,406,407,40E,410-44F,451,454,456,457,"
    "45E,490,491,2013,2014,2018-201A,201C-201E,2022,2026,2116,2190-2193,2212"
)
# The bar's ends, in font units. Manrope's own is as tall as a digit, and passes for a one.
BAR_BOTTOM = -460
BAR_TOP = 1760


def cut(source: Path, target: Path) -> None:
    """Writes one weight."""
    options = subset.Options(
        layout_features=[], hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 13, 14]
    )
    font = subset.load_font(source, options, dontLoadGlyphNames=False, lazy=False)
    points = font["glyf"][font.getBestCmap()[ord("|")]].coordinates
    for index, (x, y) in enumerate(list(points)):
        points[index] = (x, BAR_TOP if y > 0 else BAR_BOTTOM)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    subset.save_font(font, target, options)


for weight in ("Medium", "ExtraBold"):
    name = f"Manrope-{weight}.ttf"
    cut(Path(sys.argv[1]) / name, Path(__file__).with_name(name))
