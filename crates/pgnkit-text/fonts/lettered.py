"""lettered.py: remake the fonts of `pgnkit epub` and `pgnkit html` from ChessSymbols-*.ttf.

They are the same fonts, but also draw K, Q, R, B and N as pieces. So a move is shown with a
figurine, and searched, copied and read aloud with its letter. Needs the Python packages fonttools
and brotli.
"""

from pathlib import Path

from fontTools.ttLib import TTFont

HERE = Path(__file__).parent

for style in ["Regular", "Bold"]:
    font = TTFont(HERE / f"ChessSymbols-{style}.ttf", recalcTimestamp=False)
    for table in font["cmap"].tables:
        for letter, figurine in zip("KQRBN", "♔♕♖♗♘", strict=True):
            table.cmap[ord(letter)] = table.cmap[ord(figurine)]
    font.save(HERE / f"../../pgnkit-epub/fonts/Figurines-{style}.ttf")
    font.flavor = "woff2"
    font.save(HERE / f"../../pgnkit-html/fonts/Figurines-{style}.woff2")
