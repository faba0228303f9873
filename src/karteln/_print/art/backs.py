"""The backs of a printed pack."""

from itertools import product

from karteln._table.pack import PALETTE

# In millimetres. A whole number of lozenges fits a card, so that all backs are alike.
_LOZENGE = (14, 11)
_LOZENGES = (16, 27)


def backs_svg(*, colour: bool) -> str:
    """Lozenges for a whole sheet. With no border, a card that is cut a little off looks like the rest."""
    across, down = _LOZENGE
    fill, pen = (PALETTE["sky"], PALETTE["blue"]) if colour else ("none", "#000")
    places = [(x * across, y * down) for x, y in product(*map(range, _LOZENGES))]
    lozenges = "".join(f"M{x} {y + 5.5}l7-5.5 7 5.5-7 5.5z" for x, y in places)
    inner = "".join(f"M{x + 3.5} {y + 5.5}l3.5-2.75 3.5 2.75-3.5 2.75z" for x, y in places)
    crosses = "".join(f"M{x - 1.6} {y}h3.2m-1.6-1.6v3.2" for x, y in places)
    paint = f'fill="{fill}" fill-rule="evenodd" stroke="{pen}" stroke-width=".3"'
    width, height = across * _LOZENGES[0], down * _LOZENGES[1]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<path {paint} d="{lozenges}{inner}{crosses}"/></svg>'
    )
