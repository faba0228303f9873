"""Opening a deal that somebody sent: a link, a file or pasted text."""

import re
from dataclasses import dataclass

from karteln._play.sharing import Parcel, parcel_of
from karteln._records.links import record_in
from karteln._records.reading import checked_record
from karteln._records.record import Record
from karteln._table.story import Story, story_of
from karteln._wording.house_rules import answer, question
from karteln._wording.speaker import Speaker

_PART_OF_A_RECORD = re.compile(r"\b(?:players|hands)\W{0,9}=", re.IGNORECASE)
_PART_OF_A_LINK = re.compile(r"://|\.html|(?:\A\s*|#)[0-9]+\.")


@dataclass(frozen=True)
class OpenedDeal:
    story: Story
    parcel: Parcel
    about: str  # the game, and how many of its house rules differ from the book's
    rules: tuple[tuple[str, str], ...]  # those, as question and answer


def opened_deal(record: Record, language: str) -> OpenedDeal:
    speaker, chosen = Speaker.of(record, language), record.setup.rules
    rules = tuple(
        (question(rule, speaker), answer(rule, chosen[rule.key], speaker))
        for rule in record.game.house_rules
        if chosen[rule.key] != rule.default
    )
    key = "own.about.house-rules" if rules else "own.about.usual"
    about = speaker.say(key, game=record.game.name, rules=speaker.in_form(len(rules), "own.with-rules"))
    return OpenedDeal(story_of(record, language), parcel_of(record, speaker), about, rules)


def record_in_text(text: str) -> Record:
    """The text may be a link or a record, whose comments may quote a link."""
    is_link = _PART_OF_A_LINK.search(text) and not _PART_OF_A_RECORD.search(text)
    return record_in(text) if is_link else checked_record(text)
