"""A whole deal as plain HTML, for paper and for browsers without JavaScript."""

from collections.abc import Iterable
from html import escape

from karteln._table.picture import table_picture
from karteln._table.story import Frame, Story
from karteln._wording.speaker import Speaker


def transcript(story: Story, speaker: Speaker, seat: int | None = None) -> str:
    """With a seat, only what that player may know."""
    eyes = 0 if seat is None else seat + 1
    frames = [step.frames[eyes] for step in story.steps]
    # Commentary is written with all hands open. Even that on a player's own move may tell of other cards.
    first, *moves = (
        _told(frame, step.commentary if seat is None else "")
        for frame, step in zip(frames, story.steps, strict=True)
    )
    parts = [
        table_picture(frames[0].table, speaker),
        f'<p id="step-0">{first}</p>',
        "<ol>",
        *(f'<li id="step-{number}">{told}</li>' for number, told in enumerate(moves, start=1)),
        "</ol>",
    ]
    if moves:
        parts.append(table_picture(frames[-1].table, speaker))
    return f'<div class="karteln-transcript">{"".join(parts)}{scoring_html(story, speaker)}</div>'


def scoring_html(story: Story, speaker: Speaker) -> str:
    if not story.totals:
        return ""
    heads = (speaker.say(f"widget.{key}") for key in ("player", "points", "score"))
    cells = (
        (result.name, speaker.in_form(result.points, "signed"), speaker.in_form(result.score, "number"))
        for result in story.totals
    )
    rows = "".join(f"<tr>{_each('td', row)}</tr>" for row in cells)
    return (
        f'<div class="karteln-scoring"><p><strong>{escape(speaker.say("widget.scoring"))}</strong></p>'
        f"<ul>{_each('li', story.scoring)}</ul><table><tr>{_each('th', heads)}</tr>{rows}</table></div>"
    )


def _told(frame: Frame, commentary: str) -> str:
    said = "".join(f"<q>{escape(seat.bubble.said)}!</q> " for seat in frame.table.seats if seat.bubble)
    return f"<strong>{said}{escape(frame.narration)}</strong> {escape(commentary)}"


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
