"""How each game lies on the table. A layout sees only what its viewer may know."""

from collections.abc import Callable
from typing import Any

from karteln._coach.layouts import bieten, unteransetzen, wallachen
from karteln._coach.table import Table
from karteln._games.protocol import Sight
from karteln._wording.speaker import Speaker

LAYOUTS: dict[str, Callable[[Sight[Any], Speaker], Table]] = {
    "unteransetzen": unteransetzen.lay_out,
    "bieten": bieten.lay_out,
    "wallachen": wallachen.lay_out,
}
