"""House rules in plain words: the question to ask at a table, and each answer to it."""

from collections.abc import Sequence

from karteln._core.house_rules import HouseRule, Value
from karteln._records.allowing import RuleChange
from karteln._wording.speaker import Speaker


def question(rule: HouseRule, speaker: Speaker) -> str:
    return speaker.say(f"house-rules.{rule.key}.title")


def answer(rule: HouseRule, value: Value, speaker: Speaker) -> str:
    case = "number" if isinstance(rule.values, range) else str(value).lower()
    return speaker.say(f"house-rules.{rule.key}.{case}", value=value)


def would_allow(changes: Sequence[RuleChange], speaker: Speaker) -> str:
    """Which house rules would allow a refused move. Empty if none would."""
    sentences = []
    for index, (rule, value) in enumerate(changes):
        case = "first" if index == 0 else "same-rule" if rule == changes[index - 1].rule else "other-rule"
        words = {"question": question(rule, speaker), "answer": answer(rule, value, speaker)}
        sentences.append(speaker.say(f"errors.allowing.{case}", **words))
    return " ".join(sentences)
