"""House rules in plain words: the question to ask at a table, and each answer to it."""

from karteln._games.house_rules import HouseRule, Value
from karteln._wording.speaker import Speaker


def question(rule: HouseRule, speaker: Speaker) -> str:
    return speaker.say(f"house-rules.{rule.key}.title")


def answer(rule: HouseRule, value: Value, speaker: Speaker) -> str:
    case = "number" if isinstance(rule.values, range) else str(value).lower()
    return speaker.say(f"house-rules.{rule.key}.{case}", value=value)
