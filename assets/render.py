#!/usr/bin/env python3
"""Renders each folder of SVG files in assets/art into one atlas in assets/atlases.

Usage: assets/render.py [ATLAS...]
The name "icon" stands for the app icon, whose PNG files are written beside it in assets/icon.
Without names, everything is rendered.
Needs rsvg-convert, pngquant and zopflipng on the PATH, and Pillow.

A sprite is named after its file and is as many pixels large as its SVG says. The gap around
it is empty, except for names that end in "-tile" (the picture repeats into the gap) and
"-block" (its edge is stretched into the gap), so that such sprites join without a seam.
"""

import io
import subprocess
import sys
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parent
# The gap keeps neighbours out of a sprite down to the third mipmap level.
GAP = 4
GRID = 8
# WebGL 1 makes mipmaps only for textures whose sides are powers of two.
SHEETS = sorted(
    ((w, h) for w in (64, 128, 256, 512, 1024, 2048) for h in (w // 2, w)),
    key=lambda sheet: sheet[0] * sheet[1],
)
# More colours would take the web version over its budget, for a difference that hardly shows.
COLOURS = 104
# These atlases are mostly white shapes drawn small, where finer edges cost bytes and do not show.
COARSE_ATLASES = {"ui"}
COARSE_COLOURS = 48
COARSE_ALPHA_STEP = 51
# Colours by side: a small icon is all edges, and a large one is nearly all flat.
ICON_COLOURS = {
    "icon": {16: 64, 32: 64, 48: 64, 64: 64, 192: 32, 256: 32, 512: 16},
    "icon-maskable": {512: 32},
}
ICON_SVG = ASSETS / "icon" / "icon.svg"
ICO_SIDES = (16, 24, 32, 48, 64, 256)

Spot = tuple[int, int]


def rasterise(svg: Path, *options: str) -> Image.Image:
    png = subprocess.run(["rsvg-convert", *options, svg], check=True, stdout=subprocess.PIPE).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


def with_gap(name: str, sprite: Image.Image) -> Image.Image:
    width, height = sprite.size
    padded = Image.new("RGBA", (width + 2 * GAP, height + 2 * GAP))
    if name.endswith("-tile"):
        for x in (-width, 0, width):
            for y in (-height, 0, height):
                padded.paste(sprite, (GAP + x, GAP + y))
    elif name.endswith("-block"):
        # The farthest copies go first, so each pixel of the gap ends up with the nearest edge.
        shifts = sorted(range(-GAP, GAP + 1), key=abs, reverse=True)
        for x in shifts:
            for y in shifts:
                padded.paste(sprite, (GAP + x, GAP + y))
    padded.paste(sprite, (GAP, GAP))
    return padded


def pack(sprites: dict[str, Image.Image], sheet: Spot) -> dict[str, Spot] | None:
    """Drops each sprite, tallest first, on the lowest place that it fits."""
    skyline = [0] * (sheet[0] // GRID)
    spots = {}
    for name in sorted(sprites, key=lambda name: (-sprites[name].height, name)):
        columns, rows = (-(-side // GRID) for side in sprites[name].size)
        places = [(max(skyline[x : x + columns]), x) for x in range(len(skyline) - columns + 1)]
        if not places or (min(places)[0] + rows) * GRID > sheet[1]:
            return None
        y, x = min(places)
        skyline[x : x + columns] = [y + rows] * columns
        spots[name] = (x * GRID, y * GRID)
    return spots


def coarsen(sheet: Image.Image) -> Image.Image:
    steps = [round(alpha / COARSE_ALPHA_STEP) * COARSE_ALPHA_STEP for alpha in range(256)]
    return sheet.point([*range(256)] * 3 + steps)


def save(picture: Image.Image, png: Path, colours: int = COLOURS) -> None:
    picture.save(png)
    options = ["--nofs", "--speed=1", "--strip", "--force"]
    subprocess.run(["pngquant", *options, "-o", png, str(colours), png], check=True)
    subprocess.run(["zopflipng", "-y", png, png], check=True, stdout=subprocess.DEVNULL)


def render(folder: Path) -> None:
    sprites = {svg.stem: with_gap(svg.stem, rasterise(svg)) for svg in folder.glob("*.svg")}
    for size in SHEETS:
        if spots := pack(sprites, size):
            break
    else:
        sys.exit(f"{folder.name}: no sprites, or too many for the largest sheet")
    sheet = Image.new("RGBA", size)
    index = []
    for name, (x, y) in sorted(spots.items()):
        sheet.paste(sprites[name], (x, y))
        width, height = (side - 2 * GAP for side in sprites[name].size)
        index.append(f"{name} {x + GAP} {y + GAP} {width} {height}\n")
    png = ASSETS / "atlases" / f"{folder.name}.png"
    if folder.name in COARSE_ATLASES:
        save(coarsen(sheet), png, COARSE_COLOURS)
    else:
        save(sheet, png)
    png.with_suffix(".txt").write_text("".join(index))
    print(f"{folder.name}: {len(index)} sprites, {size[0]}x{size[1]}, {png.stat().st_size} bytes")


def render_icon() -> None:
    for name, sides in ICON_COLOURS.items():
        svg = ASSETS / "icon" / f"{name}.svg"
        for side, colours in sides.items():
            png = svg.with_name(f"{name}-{side}.png")
            save(rasterise(svg, f"--width={side}", f"--height={side}"), png, colours)
            print(f"{png.name}: {png.stat().st_size} bytes")
    # Windows wants every size in one file, in full colour.
    *smaller, largest = (rasterise(ICON_SVG, f"--width={side}") for side in ICO_SIDES)
    sizes = [(side, side) for side in ICO_SIDES]
    largest.save(ICON_SVG.with_suffix(".ico"), sizes=sizes, append_images=smaller)


def main() -> None:
    atlases = sorted(path.name for path in (ASSETS / "art").iterdir())
    for name in sys.argv[1:] or [*atlases, "icon"]:
        if name == "icon":
            render_icon()
        else:
            render(ASSETS / "art" / name)


if __name__ == "__main__":
    main()
