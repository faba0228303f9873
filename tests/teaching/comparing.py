import re


def letters(text):
    """A PDF breaks lines at spaces and hyphens, so texts are compared without them."""
    return re.sub(r"\W", "", text)
