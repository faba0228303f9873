"""Cards and suit signs as HTML images."""

from html import escape

from karteln._cards import Faces
from karteln._drawing.art import art_name, art_uri


def art_image(subject: str, alt: str, faces: Faces = "german", *, fixed: bool = False) -> str:
    """A fixed picture keeps its faces when the reader switches them."""
    name = art_name(subject, faces)
    return (
        f'<img data-art="{name}"{" data-fixed" if fixed else ""} src="{art_uri(name)}" alt="{escape(alt)}">'
    )
