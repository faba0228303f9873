from karteln._core.house_rules import NamedSet, one_of

HOUSE_RULES = (
    one_of("opener", "hearts", "leaves", "acorns", "any"),
    one_of("new_unter", "when-stuck", "any-time"),
    one_of("unter_order", "free", "adjacent"),
    one_of("drawn_card", "ends-turn", "playable"),
    one_of("finish", "first-out", "play-on"),
    one_of("pack", 32, 36),
)

NAMED_SETS = (
    NamedSet("Rot-Unter-Ansetzen", {}),
    NamedSet("Grünunteransetzen", {"opener": "leaves"}),
    NamedSet("Unterlegen", {"opener": "any"}, also=("Unter-Anlegen", "Unter-Ansetzen", "Unter-Auflegen")),
    NamedSet("Buurnleggen", {"opener": "any"}, faces="french"),
)
