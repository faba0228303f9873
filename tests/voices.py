"""Recordings, and files of voices."""

import json
import math
import struct
from base64 import b64encode

from karteln._site.voices import RATE, wav_of


def tone(seconds):
    count = round(seconds * RATE)
    return wav_of(struct.pack(f"<{count}h", *(round(9000 * math.sin(index / 9)) for index in range(count))))


def voices_file(recordings, **changes):
    encoded = {term: b64encode(wav).decode() for term, wav in recordings.items()}
    return json.dumps({"karteln": "voices", "format": 1, "recordings": encoded} | changes).encode()


def upload(contents):
    return {"name": "voices.json", "mimeType": "application/json", "buffer": contents}
