#!/usr/bin/env python3
"""Makes the PNG, ICO and ICNS files, and the window's icons, from snowchute.svg. Needs rsvg-convert."""

import struct
import subprocess
from pathlib import Path

ICONS = Path(__file__).resolve().parent
WINDOW = ICONS.parent / "src/main/resources/dev/snowchute/ui"
ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size, margin=0):
    inner = size - 2 * margin
    return subprocess.check_output([
        "rsvg-convert", f"--width={inner}", f"--height={inner}", f"--left={margin}", f"--top={margin}",
        f"--page-width={size}", f"--page-height={size}", ICONS / "snowchute.svg",
    ])


def ico():
    directory, images = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    for size in ICO_SIZES:
        image = png(size)
        offset = 6 + 16 * len(ICO_SIZES) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def icns():
    def chunk(kind, data):
        return kind + struct.pack(">I", 8 + len(data)) + data

    # Icons on macOS leave a tenth of the square free on each side.
    return chunk(b"icns", b"".join(chunk(kind, png(size, size // 10)) for kind, size in ICNS_SIZES.items()))


(ICONS / "snowchute.png").write_bytes(png(512))
(ICONS / "snowchute.ico").write_bytes(ico())
(ICONS / "snowchute.icns").write_bytes(icns())
for side in (16, 32, 48, 128, 256):
    (WINDOW / f"icon-{side}.png").write_bytes(png(side))
