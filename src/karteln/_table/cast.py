"""Who sits at a table: the characters, and the face that a name is given."""

from collections.abc import Sequence
from zlib import crc32

from karteln._records.players import name_key

# By the level at which they play: children, grown-ups and grandparents.
CAST = {
    "beginner": ("Liesl", "Toni", "Hias"),
    "regular": ("Vroni", "Sepp", "Resi"),
    "expert": ("Xaver", "Zenzi", "Kathi"),
}
CHARACTERS = tuple(name.lower() for names in CAST.values() for name in names)
# As many as the largest table has seats. A typed name may be anybody's, so none is plainly a girl or a boy.
GUESTS = tuple(f"guest-{mark}" for mark in ("bobble", "straw", "curls", "cap", "muffs", "feather"))
READER = "reader"  # the front end draws the child's own animal


def faces_of(names: Sequence[str]) -> tuple[str, ...]:
    """No two are alike, and they do not depend on the seats, which move on with every deal."""
    keys = [name_key(name) for name in names]
    faces = {key: key for key in keys if key in CHARACTERS}
    for key in sorted(set(keys) - set(faces)):
        # The name picks its guest, so that it mostly keeps that face in other company too.
        first = crc32(key.encode()) % len(GUESTS)
        faces[key] = next(face for face in GUESTS[first:] + GUESTS[:first] if face not in faces.values())
    return tuple(faces[key] for key in keys)
