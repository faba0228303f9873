"""Opening a deal that somebody sent: a link, a file or pasted text."""

import binascii
import re

from karteln._coach.handler import Reply, Request
from karteln._coach.own.records import draft_of
from karteln._coach.packing import packed
from karteln._coach.sharing import parcel_of
from karteln._coach.story import story_of
from karteln._records.fields import decode
from karteln._records.links import record_in
from karteln._records.reading import checked_record
from karteln._records.record import Record
from karteln._wording.house_rules import answer, question
from karteln._wording.speaker import Speaker

_PART_OF_A_RECORD = re.compile(r"\b(?:players|hands)\W{0,9}=", re.IGNORECASE)
_PART_OF_A_LINK = re.compile(r"://|\.html|(?:\A\s*|#)[0-9]+\.")


def file_text(request: Request) -> Reply:
    """A step of its own, so that the reader has the text to mend if the record is faulty."""
    return {"text": decode(binascii.a2b_base64(request["base64"]))}


def open_deal(request: Request) -> Reply:
    record, language = _record(request), request["lang"]
    speaker = Speaker.of(record, language)
    story, parcel = story_of(record, language), parcel_of(record, speaker)
    return {"value": packed({"story": story, "parcel": parcel, "about": _about(record, speaker)})}


def open_draft(request: Request) -> Reply:
    return {"changes": draft_of(_record(request), request["lang"])}


def _about(record: Record, speaker: Speaker) -> dict[str, object]:
    """The game, and the house rules that differ from the book's."""
    chosen = record.setup.rules
    rules = [
        {"question": question(rule, speaker), "answer": answer(rule, chosen[rule.key], speaker)}
        for rule in record.game.house_rules
        if chosen[rule.key] != rule.default
    ]
    key = "own.about.house-rules" if rules else "own.about.usual"
    count = speaker.in_form(len(rules), "own.with-rules")
    return {"line": speaker.say(key, game=record.game.name, rules=count), "rules": rules}


def _record(request: Request) -> Record:
    """From the page's own `link`, or from a `text` that may be a link or a record."""
    if "link" in request:
        return record_in(request["link"])
    text = request["text"]
    # A record's comments may quote a link.
    is_link = _PART_OF_A_LINK.search(text) and not _PART_OF_A_RECORD.search(text)
    return record_in(text) if is_link else checked_record(text)
