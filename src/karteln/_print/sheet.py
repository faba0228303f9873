"""What a thing to print is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from karteln._records.record import Record
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class Part:
    """One or more pages: `draw(data)` of a template, NAME or GAME/NAME. The data may hold dataclasses."""

    template: str
    data: Mapping[str, object]


@dataclass(frozen=True)
class Sheet:
    """One PDF."""

    title: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Edition:
    """What the book hands to the maker of a sheet."""

    language: str
    record: Callable[[str], Record]  # by a name such as "deals/GAME-NAME"

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.language)


Maker = Callable[[Edition], Sheet]


def titled(parts: Mapping[str, Callable[[str], Sequence[Part]]]) -> dict[str, Maker]:
    """Makers for sheets that depend only on the language. Their titles are under [title] in sheets.toml."""

    def maker(name: str) -> Maker:
        return lambda edition: Sheet(
            edition.speaker.say(f"sheets.title.{name}"), parts[name](edition.language)
        )

    return {name: maker(name) for name in parts}
