"""The page at the top of the site or of the stick, which leads to the edition in the browser's language."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Template

from karteln._site.shared_files import ART
from karteln._wording.catalogue import DEFAULT_LANGUAGE, section

_TEMPLATE = Path(__file__).with_name("theme") / "front-door.html"


def front_door(editions: Sequence[str], book: str = "") -> bytes:
    """`book` is the way to the editions' folder, for the door of a zip that may not have been unpacked."""
    ordered = sorted(editions, key=lambda language: language != DEFAULT_LANGUAGE)
    words = {language: section(language, "site") for language in ordered}
    template: Template = Template(_TEMPLATE.read_text(encoding="utf-8"), autoescape=True)
    return template.render(editions=words, book=book, art=book + ART).encode()
