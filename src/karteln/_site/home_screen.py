"""The book's icons, and for each edition the manifest that lets a reader add it to a home screen."""

import json

import typst

from karteln._site.files import Files
from karteln._table.art import all_art, art_uri
from karteln._wording.catalogue import section

_ICON_SIZES = (180, 192, 512)  # the first is for iPads, and the theme names it
_PAGE = (
    "#set page(width: 1in, height: 1in, margin: 0pt, fill: none); #image(bytes(sys.inputs.svg), width: 1in)"
)


def icons() -> Files:
    # The fan stays inside the circle that a launcher may cut the icon to.
    fan = "".join(
        f'<image href="{art_uri(f"german/{card}")}" x="34" y="21" width="32" height="57" '
        f'transform="rotate({angle} 50 95)"/>'
        for card, angle in (("EU", -18), ("GO", 0), ("HK", 18))
    )
    felt = '<rect width="100" height="100" fill="#1d5a43"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{felt}{fan}</svg>'
    # Chromium opens a page's icon anew whenever the address follows a step, and a drawing is slow to open.
    acorn = _as_png(all_art()["german/E"], 64)
    return {"favicon.png": acorn} | {f"icon-{size}.png": _as_png(svg, size) for size in _ICON_SIZES}


def _as_png(svg: str, size: int) -> bytes:
    picture = typst.compile(
        _PAGE.encode(), format="png", ppi=size, ignore_system_fonts=True, sys_inputs={"svg": svg}
    )
    assert isinstance(picture, bytes)  # a list would be several pages
    return picture


def manifest(language: str, icon_folder: str) -> bytes:
    """It lies at the top of its edition. Its scope is the whole site, so that the switch stays in the app."""
    fields = {
        "name": "Karteln",
        "description": section(language, "site")["description"],
        "lang": language,
        "start_url": "index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": "#fbf3e2",
        "theme_color": "#fffcf5",
        "icons": [
            {
                "src": f"{icon_folder}/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size in _ICON_SIZES
        ],
    }
    return json.dumps(fields, ensure_ascii=False, indent=1).encode()
