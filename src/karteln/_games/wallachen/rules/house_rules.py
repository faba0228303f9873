from karteln._core.house_rules import NamedSet, number, one_of

HOUSE_RULES = (
    one_of("doppeln", True, False),
    one_of("kontra", True, False),
    one_of("all_pass", "forehand", "stock"),
    one_of("highest_number", 10, 9),
    one_of("beat_in_bettel", True, False),
    number("stake", 1, 1, 1000),
    number("bettel_value", 12, 1, 1000),
    number("mord_value", 18, 1, 1000),
)

# The first set is the one that a learner is offered.
NAMED_SETS = (
    NamedSet("Classroom", {"doppeln": False, "kontra": False}),
    NamedSet("Eastern Bavaria", {}),
)
