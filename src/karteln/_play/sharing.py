"""A deal, ready to be sent as a link or saved as a file."""

import re
from dataclasses import dataclass

from karteln._records.links import fragment_of
from karteln._records.record import Record
from karteln._records.writing import write_record
from karteln._wording.speaker import Speaker

LONGEST_FILE_STEM = 60


@dataclass(frozen=True)
class Parcel:
    fragment: str
    text: str
    file_name: str
    title: str  # tells whoever gets the link what it is


def parcel_of(record: Record, speaker: Speaker) -> Parcel:
    title = record.commentary_in(speaker.language).title
    words = re.findall(r"[^\W_]+", title.lower())
    stem = "-".join([record.game.name, *words])[:LONGEST_FILE_STEM].rstrip("-")
    heading = speaker.say(
        "own.about.titled" if title else "own.about.usual", game=record.game.name, title=title
    )
    return Parcel(fragment_of(record), write_record(record), f"{stem}.toml", heading)
