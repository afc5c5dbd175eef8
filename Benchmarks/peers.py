"""The other ways to get a picture, and the plain SVG that they are given."""

import json
import subprocess
from html import escape
from pathlib import Path


def output(*command) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def install_resvg(folder: Path) -> Path:
    resvg = folder / "bin/resvg"
    if not resvg.exists():
        print("Installing resvg-cli from PyPI")
        output("python3", "-m", "venv", folder)
        output(folder / "bin/pip", "install", "resvg-cli")
    return resvg


def write_plain_svg(tessera: Path, scene: Path, svg: Path) -> None:
    """One rect a tile and one text a label, in the colours of Tessera's own picture."""
    layout = json.loads(output(tessera, "layout", scene))
    (width, height), scale = layout["viewport"], layout["scale"]
    # At 1x, since ImageMagick's usual policy refuses a picture as tall as the long page.
    picture = svg.with_suffix(".1x.png")
    output(tessera, "render", scene, "--scale", "1", "-o", picture)
    pixels = subprocess.run(["convert", picture, "-depth", "8", "rgb:-"], check=True, capture_output=True).stdout

    def colour(x: float, y: float) -> str:
        start = 3 * (int(y) * width + int(x))
        return "#" + pixels[start : start + 3].hex()

    shapes, labels, titles = [], [], []
    for element in layout["elements"]:
        x, y, w, h = (round(length, 2) for length in element["frame"])
        if element["kind"] == "cell":
            fill = colour(x + w / 2, y + 6)
            shapes.append(f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="10" fill="{fill}"/>')
            labels.append(f'<text x="{x + w / 2:g}" y="{y + h / 2 + 5:g}">{element["item"]}</text>')
        else:
            titles.append(f'<text x="16" y="{y + 29}">{escape(element["text"])}</text>')
    svg.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale}" height="{height * scale}" '
        f'viewBox="0 0 {width} {height}" font-family="Inter" font-weight="600">'
        f'<rect width="{width}" height="{height}" fill="{colour(1, 1)}"/>{"".join(shapes)}'
        f'<g font-size="15" text-anchor="middle" fill="#1d2f5a">{"".join(labels)}</g>'
        f'<g font-size="19" fill="#1c1c1e">{"".join(titles)}</g></svg>'
    )


def resvg_command(resvg: Path, svg: Path, png: Path) -> list:
    # Given just the one font file, resvg is spared a scan of the system's.
    font = output("fc-match", "--format", "%{file}", "Inter:semibold")
    return [resvg, "--skip-system-fonts", "--use-font-file", font, svg, png]


def chromium_command(svg: Path, png: Path, width: int, height: int) -> list:
    return [
        "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars", "--no-first-run",
        "--disable-background-networking", f"--user-data-dir={svg.parent / 'chromium'}",
        f"--window-size={width},{height}", f"--screenshot={png}", svg.as_uri(),
    ]


def versions(resvg: Path) -> str:
    return ", ".join(
        [
            "resvg " + output(resvg, "--version"),
            "rsvg-convert " + output("rsvg-convert", "--version").split()[2],
            " ".join(output("chromium", "--version").split()[:2]),
            " ".join(output("compare", "--version").split()[1:3]),
        ]
    )
