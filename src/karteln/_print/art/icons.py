"""Outline pictures that stand in for words, for children who can hardly read."""

_FACE = "M3 20a17 17 0 1 0 34 0a17 17 0 1 0-34 0M14 14v3M26 14v3"
# Strokes in a square of 40.
_ICONS = {
    "then": "M5 20H35M25 10L35 20L25 30",
    "cup": "M11 4H29V15A9 9 0 0 1 11 15z"
    "M11 8H4Q4 18 12 19M29 8H36Q36 18 28 19M20 24V31M12 37L14 31H26L28 37z",
    "child": "M13 11a7 7 0 1 0 14 0a7 7 0 1 0-14 0M7 37Q7 22 20 22T33 37z",
    "eye": "M2 21Q20 2 38 21Q20 38 2 21zM14 20.5a6 6 0 1 0 12 0a6 6 0 1 0-12 0M20 20v1"
    "M9 11L6 7M20 7V2M31 11L34 7",
    "thumb": "M3 18H10V36H3zM10 20Q17 15 18 4Q26 4 23 17H34Q38 18 36 22L33 33Q32 36 29 36H16L10 34",
    "hand-up": "M9 16a6 6 0 1 0 12 0a6 6 0 1 0-12 0M3 38Q3 26 15 26Q22 26 25 22L29 9L34 10L31 25L26 32V38z"
    "M28 4L27 2M35 5L37 3",
    "scan": "M3 12V3H12M28 3H37V12M37 28V37H28M12 37H3V28M11 11h7v7h-7z"
    "M23 11h6v6h-6zM11 23h6v6h-6zM23 23h3v6h3",
    "keys": "M7 3H33V37H7zM14 11v1M20 11v1M26 11v1M14 19v1M20 19v1M26 19v1M14 27v1M20 27v1M26 27v1",
    "animal": "M6 4L15 11H25L34 4L36 22L20 37L4 22zM14 19v2M26 19v2M18.5 30h3",
    "tablet": "M3 8H37V32H3zM13 20L18 25L27 15",
    "house": "M2 20L20 4L38 20M7 16V37H33V16M16 37V25H24V37",
    "happy": f"{_FACE}M12 24Q20 34 28 24",
    "unsure": f"{_FACE}M13 27H27",
    "sad": f"{_FACE}M13 29Q20 21 27 29",
}
ICONS = tuple(_ICONS)


def icon_svg(icon: str) -> str:
    pen = 'fill="none" stroke="#000" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path {pen} d="{_ICONS[icon]}"/></svg>'
    )
