"""Somebody's text, made safe to show where markup cannot fence it in."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_DIRECTION_CHANGES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_NOT_CHARACTERS = re.compile("[\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One line that cannot steer a terminal, turn the words after it round, or break an XML file."""
    return _NOT_CHARACTERS.sub("\ufffd", _DIRECTION_CHANGES.sub("", _CONTROLS.sub(" ", text)))
