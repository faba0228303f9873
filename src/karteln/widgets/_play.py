"""The widget in which a reader plays a match."""

from html import escape

import traitlets

from karteln._api.errors import worded_as
from karteln._bots import brain_of
from karteln._games import find_game
from karteln._messages.packing import packed
from karteln._play.forms import form_of
from karteln._wording.catalogue import DEFAULT_LANGUAGE
from karteln._wording.speaker import Speaker
from karteln.widgets._base import TableWidget, check_language


class Play(TableWidget):
    """Lets the reader choose opponents and house rules, and play a match of the named game."""

    _form: "traitlets.List[object]" = traitlets.List().tag(sync=True)

    def __init__(self, game: str, *, lang: str = DEFAULT_LANGUAGE) -> None:
        check_language(lang)
        with worded_as(ValueError, lang):
            kind = find_game(game)
            brain_of(kind.name)  # refuses a game that has no opponents
        notice = f'<p class="karteln-transcript">{escape(Speaker(lang).say("widget.needs-script"))}</p>'
        super().__init__(kind.name, notice, _lang=lang, _form=packed(form_of(kind, lang)))
