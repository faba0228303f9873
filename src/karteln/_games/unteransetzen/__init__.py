"""Unteransetzen: build each suit outward from its Unter, and be the first with no cards."""

from karteln._core.declaration import Declaration
from karteln._games.unteransetzen.rules.deal import Unteransetzen

GAME = Declaration(__name__, Unteransetzen, short_keys=True)
