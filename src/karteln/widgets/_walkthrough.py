"""The widget that steps through a deal."""

from dataclasses import replace

import traitlets

from karteln import Game
from karteln._api.errors import bad_argument
from karteln._api.game import record_of
from karteln._coach.packing import packed
from karteln._coach.story import story_of
from karteln._drawing.transcript import transcript
from karteln._records.writing import write_record
from karteln._wording.catalogue import DEFAULT_LANGUAGE
from karteln._wording.speaker import Speaker
from karteln.widgets._base import TableWidget, check_language


class Walkthrough(TableWidget):
    """Steps through the moves that a game has so far, and lets the reader play on from any of them.

    `step` (0 is the deal), `seat` (None for open hands) and `faces` follow the reader, and can be set.
    """

    step = traitlets.Int(0).tag(sync=True)
    seat = traitlets.Int(None, allow_none=True).tag(sync=True)

    _story: "traitlets.List[object]" = traitlets.List().tag(sync=True)
    _record = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        game: Game,
        *,
        step: int = 0,
        seat: int | None = None,
        faces: str | None = None,
        lang: str = DEFAULT_LANGUAGE,
    ) -> None:
        check_language(lang)
        record = record_of(game, lang)
        story = story_of(record, lang)
        self._last = {"step": len(story.steps) - 1, "seat": len(story.players) - 1}
        super().__init__(
            story.title,
            transcript(story, Speaker.of(record, lang)),
            step=step,
            seat=seat,
            faces=faces or story.faces,
            _lang=lang,
            _story=packed(story),
            _record=write_record(replace(record, comments={}, commentary={})),
        )

    @traitlets.validate("step", "seat")
    def _within_the_deal(self, proposal: traitlets.Bunch) -> object:
        name, value = proposal["trait"].name, proposal["value"]
        if value is not None and not 0 <= value <= self._last[name]:
            raise bad_argument(f"bad-{name}", self._lang, value=value, last=self._last[name])
        return value
