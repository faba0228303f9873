"""The widget that steps through a deal."""

from typing import Any

import anywidget
import traitlets

from karteln import Game
from karteln._api.errors import bad_argument
from karteln._api.game import record_of
from karteln._bundle import bundled
from karteln._cards import FACES
from karteln._coach.packing import packed
from karteln._coach.story import story_of
from karteln._drawing.art import all_art
from karteln._drawing.transcript import transcript
from karteln._wording.catalogue import DEFAULT_LANGUAGE, languages
from karteln._wording.speaker import Speaker


class Walkthrough(anywidget.AnyWidget):
    """Steps through the moves that a game has so far.

    `step` (0 is the deal), `seat` (None for open hands) and `faces` follow the reader, and can be set.
    """

    _esm = bundled("widget.js")
    _css = bundled("widget.css")

    step = traitlets.Int(0).tag(sync=True)
    seat = traitlets.Int(None, allow_none=True).tag(sync=True)
    faces = traitlets.Unicode(FACES[0]).tag(sync=True)

    _story: "traitlets.List[object]" = traitlets.List().tag(sync=True)
    _art: "traitlets.Dict[str, str]" = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: Game,
        *,
        step: int = 0,
        seat: int | None = None,
        faces: str | None = None,
        lang: str = DEFAULT_LANGUAGE,
    ) -> None:
        record = record_of(game)
        if lang not in languages():
            raise bad_argument("unknown-language", language=lang, known=languages())
        story = story_of(record, lang)
        self._title = story.title
        self._transcript = transcript(story, Speaker.of(record, lang))
        self._last = {"step": len(story.steps) - 1, "seat": len(story.players) - 1}
        super().__init__(
            step=step, seat=seat, faces=faces or story.faces, _story=packed(story), _art=dict(all_art())
        )

    @traitlets.validate("step", "seat")
    def _within_the_deal(self, proposal: traitlets.Bunch) -> object:
        name, value = proposal["trait"].name, proposal["value"]
        if value is not None and not 0 <= value <= self._last[name]:
            raise bad_argument(f"bad-{name}", value=value, last=self._last[name])
        return value

    @traitlets.validate("faces")
    def _known_faces(self, proposal: traitlets.Bunch) -> object:
        if proposal["value"] not in FACES:
            raise bad_argument("bad-faces", value=proposal["value"], known=FACES)
        return proposal["value"]

    def __repr__(self) -> str:
        return f"<Walkthrough: {self._title}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:  # noqa: ANN401
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        # The book's loader finds this element by its model, and mounts the widget in it.
        html = f'<div class="karteln-widget" data-model="{self.model_id}">{self._transcript}</div>'
        return {**data, "text/html": html}, metadata
