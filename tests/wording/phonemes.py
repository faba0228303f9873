"""Compares what espeak-ng makes of a German spelling with a term's IPA."""

# ruff: noqa: RUF001  (the IPA has letters that look like others)

import re
import subprocess

from tools.espeak import ESPEAK

STRESS = "ˈ"
VOWELS = "aeiouɐɛəɪɔʊ"

# The same sounds, which espeak-ng writes in another way. It marks no glide, and we mark no second stress.
NOTATION = {"ɾ": "r", "ʁ": "r", "ɜ": "ɐ", "ɑ": "a", "ˌ": ""}
GLIDE = "\u032f"

# What no standard German spelling can ask for, and the nearest that one can.
ALLOWANCES = {
    "a vowel that glides into ɐ, as in Bier and Uhr": (f"([iuo])ɐ{GLIDE}", r"\1ːr"),
    "a soft d without voice": ("d\u0325", "t"),
    "a soft g without voice": ("ɡ\u030a", "k"),
    "l or n as a syllable": ("([ln])\u0329", r"ə\1"),
    "a short i at the end of a word": (r"i(?= |$)", "iː"),
}


def heard(spelling):
    command = [ESPEAK.path(), "-q", "-v", "de", "--ipa", spelling]
    phonemes = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    return phonemes.translate(str.maketrans(NOTATION))


def allowed(ipa):
    for sound, nearest in ALLOWANCES.values():
        ipa = re.sub(sound, nearest, ipa)
    return ipa


def are_the_same(declared, phonemes):
    """Sound for sound, and stress for stress. A word that is declared without stress may have it."""
    wanted, got = _words(declared), _words(phonemes)
    return len(wanted) == len(got) and all(
        word in (other, other.replace(STRESS, "")) for word, other in zip(wanted, got, strict=True)
    )


def _words(ipa):
    """With the stress before its vowel, where espeak-ng puts it."""
    return re.sub(f"{STRESS}([^{VOWELS}]*)", rf"\1{STRESS}", ipa.replace(GLIDE, "")).split()
