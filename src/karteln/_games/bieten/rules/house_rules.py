from karteln._core.house_rules import NamedSet, number, one_of

HOUSE_RULES = (
    one_of("cards", 3, 4),
    number("target", 11, 3, 99),
    one_of("weli", "plain", "point", "wild"),
    one_of("ties", "suit", "nobody"),
    one_of("bid_when", "own-turn", "any-time"),
    one_of("overbid", "refuse", "minus-two", "no-points"),
)

NAMED_SETS = (
    NamedSet("Bavarian Inn valley", {}),
    NamedSet("Weli point", {"weli": "point"}),
    NamedSet("Welibieten", {"weli": "wild", "ties": "nobody", "bid_when": "any-time"}),
)
