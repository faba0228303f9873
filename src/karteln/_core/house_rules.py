"""House rules are declared once; validation and the book's tables derive from the declarations."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from karteln._core.cards import Faces
from karteln._core.facts import InputError
from karteln._core.spelling import closest

Value = bool | int | str
Rules = Mapping[str, Value]


class HouseRule(NamedTuple):
    key: str
    default: Value
    values: Sequence[Value]

    def allows(self, value: object) -> bool:
        # In Python, True == 1 == 1.0.
        return type(value) is type(self.default) and value in self.values


class NamedSet(NamedTuple):
    name: str
    rules: Rules
    faces: Faces = "german"
    also: tuple[str, ...] = ()  # spellings of the game's name that are used for this set


def one_of(key: str, default: Value, *others: Value) -> HouseRule:
    return HouseRule(key, default, (default, *others))


def number(key: str, default: int, lowest: int, highest: int) -> HouseRule:
    return HouseRule(key, default, range(lowest, highest + 1))


def complete_rules(declared: Iterable[HouseRule], chosen: Mapping[str, object]) -> dict[str, Value]:
    """Check the chosen rules, and give every other rule its default."""
    by_key = {rule.key: rule for rule in declared}
    rules = {key: rule.default for key, rule in by_key.items()}
    for key, value in chosen.items():
        rule = by_key.get(key)
        if rule is None:
            raise InputError("unknown-rule", key=key, known=list(by_key), meant=closest(key, by_key))
        if not (isinstance(value, Value) and rule.allows(value)):
            raise _bad_value(rule, value)
        rules[key] = value
    return rules


def _bad_value(rule: HouseRule, value: object) -> InputError:
    spellings = (str(known).lower() for known in rule.values)
    unquoted = isinstance(value, str) and value.strip().lower() in spellings
    facts = {"key": rule.key, "value": value, "unquoted": unquoted and not isinstance(rule.default, str)}
    if isinstance(rule.values, range):
        return InputError("rule-range", low=rule.values[0], high=rule.values[-1], **facts)
    return InputError("rule-value", known=rule.values, meant=closest(value, rule.values), **facts)
