"""The animals that stand for children, who need no name then. The words have each as `widget.animal.NAME`."""

from ._parts import document, place

# In the order in which they are offered. Devices store these names, so none may ever go.
ANIMALS = (
    "fox",
    "owl",
    "hare",
    "bear",
    "frog",
    "hedgehog",
    "badger",
    "deer",
    "eagle",
    "chamois",
    "mouse",
    "lynx",
)

_SIZE = 100


def animal_svg(animal: str) -> str:
    """An animal's head on a disc of its own colour, in a transparent square."""
    head = place(f"{animal}-head", _SIZE / 2, _SIZE / 2)
    return document(f'<g stroke-width="2.2">{head}</g>', _SIZE, _SIZE)
