"""Unteransetzen's worksheets and lessons."""

from karteln._course.position import Position
from karteln._games.unteransetzen.course.rows import laid, plain_rows
from karteln._games.unteransetzen.layout import begun_suits
from karteln._games.unteransetzen.short_rules import RULES
from karteln._table.table import Table
from karteln._teaching.card_tasks import Dealt, Shown, own_hand
from karteln._teaching.pack_tasks import OBER_OR_UNTER
from karteln._teaching.task import Lesson, Task, Teaching


def _open_rows(position: Position) -> Shown:
    return own_hand(position, Table(rows=plain_rows(position, begun_suits(laid(position)))))


def _dealt(kind: str, rows: int, most_cards: int = 6) -> Dealt:
    def fits_the_page(task: Task) -> bool:
        return len((task.table or Table()).rows) == rows and 4 <= len(task.picks) <= most_cards

    return Dealt(f"unteransetzen/{kind}", _open_rows, fits_the_page)


_FITS, _BLOCK = _dealt("fits", rows=1, most_cards=7), _dealt("block", rows=1, most_cards=8)

TEACHING = Teaching(
    worksheets=(
        (_FITS, _dealt("fits", rows=2), _dealt("fits", rows=2)),
        (_dealt("must-pass", rows=2), _dealt("block", rows=2), _BLOCK),
    ),
    lessons={
        "first-game": Lesson(
            "unteransetzen-first-game",
            RULES,
            ticket=(_FITS,),
            homework=(OBER_OR_UNTER, OBER_OR_UNTER, _FITS),
            worksheet=("cards", 1),
            for_tables=("rank-strips",),
        ),
        "tournament": Lesson(
            "unteransetzen-blocking",
            RULES,
            ticket=(_BLOCK,),
            homework=(_FITS, _BLOCK),
            worksheet=("unteransetzen", 2),
            tournament=True,
        ),
    },
    round_minutes=6,
)
