"""symbols.py NotoSansMath-Regular.ttf: remake ChessSymbols-Regular.ttf and ChessSymbols-Bold.ttf.

The figurines are drawn here with few lines, since the pieces of a diagram clog at the size of text.
The signs of annotation are Noto's, resized to stand beside Source Serif. Needs the Python packages
fonttools and skia-pathops.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

SIGNS = "+−=⩲⩱±∓∞□⨀○⟳↑→⇆⊕∆∇⌓≤⇔⇗⊞⟫⟪×⊥"
BEARING = 34
BAND = "M150 0H590V150H150Z"

# The white and black characters, then closed outlines, open lines and dots, with y pointing up.
PIECES: list[tuple[tuple[str, str], str, str, list[tuple[int, int]]]] = [
    (
        ("♔", "♚"),
        BAND
        + "M150 150C-30 330 20 510 180 510C290 510 370 420 370 310"
        + "C370 420 450 510 560 510C720 510 770 330 590 150Z",
        "M370 150V760M270 655H470",
        [],
    ),
    (
        ("♕", "♛"),
        BAND + "M150 150L30 570L230 350L370 660L510 350L710 570L590 150Z",
        "",
        [(30, 600), (370, 700), (710, 600)],
    ),
    (
        ("♖", "♜"),
        "M40 0H580V130H40Z "
        + "M140 130V440L60 510V700H170V610H255V700H365V610H450V700H560V510L480 440V130Z",
        "",
        [],
    ),
    (
        ("♗", "♝"),
        "M40 0H580C560 110 400 70 400 170H220C220 70 60 110 40 0Z "
        + "M220 170C40 310 140 510 310 650C480 510 580 310 400 170Z",
        "M310 300V470M235 390H385",
        [(310, 705)],
    ),
    (
        ("♘", "♞"),
        "M190 0H640C660 370 580 620 350 650L280 740L245 635C170 580 140 530 25 350L110 265"
        + "C190 330 270 340 350 400C350 250 190 200 190 0Z",
        "",
        [(262, 510)],
    ),
    (
        ("♙", "♟"),
        "M60 0H500C490 170 370 210 345 380C470 460 410 640 280 640"
        + "C150 640 90 460 215 380C190 210 70 170 60 0Z",
        "",
        [],
    ),
]


def parsed(data: str) -> pathops.Path:
    path = pathops.Path()
    parse_path(data, path.getPen())
    return path


def stroked(path: pathops.Path, width: int) -> pathops.Path:
    line = pathops.Path(path)
    line.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    line.convertConicsToQuads()
    return line


def united(first: pathops.Path, *others: pathops.Path) -> pathops.Path:
    for other in others:
        first = pathops.op(first, other, pathops.PathOp.UNION)
    return first


def figurines(weight: int) -> Iterator[tuple[str, pathops.Path]]:
    for (white, black), outlines, lines, centres in PIECES:
        dots = [
            stroked(parsed(f"M{x} {y}h1"), weight + (30 if white == "♘" else 62))
            for x, y in centres
        ]
        drawing = united(stroked(parsed(outlines + lines), weight), *dots)
        yield white, drawing
        yield (
            black,
            united(drawing, *(parsed(outline + "Z") for outline in outlines.split("Z")[:-1])),
        )


def signs(font: TTFont, growth: int) -> Iterator[tuple[str, pathops.Path]]:
    glyphs = font.getGlyphSet()
    for character in SIGNS:
        path = pathops.Path()
        glyphs[font.getBestCmap()[ord(character)]].draw(path.getPen(glyphSet=glyphs))
        _, bottom, _, top = path.bounds
        scale = min(1, 700 / (top - bottom))
        path = path.transform(scale, 0, 0, scale, 0, 330 - (top + bottom) / 2 * scale)
        yield character, united(path, stroked(path, growth)) if growth else path


def save(style: str, drawings: dict[str, pathops.Path], source: TTFont) -> None:
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (500, 0)}
    names = {ord(character): f"uni{ord(character):04X}" for character in drawings}
    for name, path in zip(names.values(), drawings.values(), strict=True):
        (left, _, right, _), pen = path.bounds, TTGlyphPen(None)
        path.transform(1, 0, 0, 1, BEARING - left, 0).draw(Cu2QuPen(pen, 1))
        glyphs[name], metrics[name] = pen.glyph(), (round(right - left) + 2 * BEARING, BEARING)
    font = FontBuilder(1000, isTTF=True)
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=1036, descent=-335)
    name, notice = f"ChessSymbols-{style}", source["name"].getDebugName(0)
    font.setupNameTable(
        {"copyright": notice, "familyName": "Chess Symbols", "styleName": style, "psName": name}
    )
    font.setupOS2(fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.save(Path(__file__).with_name(f"{name}.ttf"))


maths = TTFont(sys.argv[1])
for style, weight, growth in [("Regular", 46, 0), ("Bold", 72, 22)]:
    save(style, dict([*figurines(weight), *signs(maths, growth)]), maths)
