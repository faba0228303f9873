"""A whole deal as plain HTML, for paper and for browsers without JavaScript."""

from collections.abc import Iterable
from html import escape

from karteln._coach.story import Step, Story
from karteln._drawing.picture import table_picture
from karteln._wording.speaker import Speaker


def transcript(story: Story, speaker: Speaker) -> str:
    first, *moves = story.steps
    parts = [
        table_picture(first.frames[0].table, speaker),
        f'<p id="step-0">{_told(first)}</p>',
        "<ol>",
        *(f'<li id="step-{number}">{_told(step)}</li>' for number, step in enumerate(moves, start=1)),
        "</ol>",
    ]
    if moves:
        parts.append(table_picture(moves[-1].frames[0].table, speaker))
    return f'<div class="karteln-transcript">{"".join(parts)}{scoring_html(story)}</div>'


def scoring_html(story: Story) -> str:
    if not story.totals:
        return ""
    heads = (story.words[key] for key in ("player", "points", "score"))
    rows = "".join(f"<tr>{_each('td', total)}</tr>" for total in story.totals)
    return (
        f'<div class="karteln-scoring"><p><strong>{escape(story.words["scoring"])}</strong></p>'
        f"<ul>{_each('li', story.scoring)}</ul><table><tr>{_each('th', heads)}</tr>{rows}</table></div>"
    )


def _told(step: Step) -> str:
    frame = step.frames[0]
    said = "".join(f"<q>{escape(seat.bubble.said)}!</q> " for seat in frame.table.seats if seat.bubble)
    return f"<strong>{said}{escape(frame.narration)}</strong> {escape(step.commentary)}"


def _each(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
