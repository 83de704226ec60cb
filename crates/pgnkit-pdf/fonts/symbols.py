"""symbols.py NotoSansSymbols2-Regular.ttf NotoSansMath-Regular.ttf: remake ChessSymbols.ttf.

Takes the figurines and annotation signs from two megabytes of Noto, and sizes them to stand beside
Source Serif's capitals. Needs fontTools.
"""

import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FIGURINES = "♔♕♖♗♘♙♚♛♜♝♞♟"
SIGNS = "+−=⩲⩱±∓∞□⨀○⟳↑→⇆⊕∆∇⌓≤⇔⇗⊞⟫⟪×⊥"


def measure(font, character):
    glyphs = font.getGlyphSet()
    outline, bounds = DecomposingRecordingPen(glyphs), BoundsPen(glyphs)
    glyphs[font.getBestCmap()[ord(character)]].draw(outline)
    outline.replay(bounds)
    return outline, bounds.bounds


def redraw(outline, left, right, scale, rise):
    pen, bearing = TTGlyphPen(None), 36
    outline.replay(TransformPen(pen, (scale, 0, 0, scale, bearing - left * scale, rise)))
    return pen.glyph(), (round((right - left) * scale) + 2 * bearing, bearing)


pieces, maths = map(TTFont, sys.argv[1:])
drawn = {".notdef": (TTGlyphPen(None).glyph(), (500, 0))}
_, (_, foot, _, crown) = measure(pieces, "♔")
for character in FIGURINES:
    outline, (left, bottom, right, _) = measure(pieces, character)
    scale = 860 / (crown - foot)
    drawn[f"uni{ord(character):04X}"] = redraw(outline, left, right, scale, -50 - bottom * scale)
for character in SIGNS:
    outline, (left, bottom, right, top) = measure(maths, character)
    scale = min(1, 700 / (top - bottom))
    drawn[f"uni{ord(character):04X}"] = redraw(outline, left, right, scale, 330 - (top + bottom) / 2 * scale)

font = FontBuilder(1000, isTTF=True)
font.updateHead(created=pieces["head"].created, modified=pieces["head"].modified)
font.setupGlyphOrder(list(drawn))
font.setupCharacterMap({ord(c): f"uni{ord(c):04X}" for c in FIGURINES + SIGNS})
font.setupGlyf({name: glyph for name, (glyph, _) in drawn.items()})
font.setupHorizontalMetrics({name: metrics for name, (_, metrics) in drawn.items()})
font.setupHorizontalHeader(ascent=1036, descent=-335)
notice = " ".join(source["name"].getDebugName(0) for source in (pieces, maths))
font.setupNameTable({"copyright": notice, "familyName": "Chess Symbols", "styleName": "Regular", "psName": "ChessSymbols"})
font.setupOS2(fsType=0)
font.setupPost(keepGlyphNames=False)
font.save(Path(__file__).with_name("ChessSymbols.ttf"))
print(notice)
