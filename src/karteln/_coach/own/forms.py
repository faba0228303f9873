"""What the pages of one's own deals know of each game before the engine runs, or without it."""

from karteln._coach.live.form import form_of
from karteln._games import GAMES
from karteln._games.house_rules import HouseRule, complete_rules
from karteln._games.protocol import AnyDeal
from karteln._wording.house_rules import answer
from karteln._wording.speaker import Speaker

_OF_A_MATCH = ("words", "levels", "most_deals")


def table_forms(language: str) -> list[dict[str, object]]:
    return [_table_form(game, language) for game in GAMES.values()]


def _table_form(game: type[AnyDeal], language: str) -> dict[str, object]:
    speaker = Speaker(language, game.name)
    numbers = [rule for rule in game.house_rules if isinstance(rule.values, range)]
    return {key: value for key, value in form_of(game, language).items() if key not in _OF_A_MATCH} | {
        "stock_under": [
            {"key": rule.key, "value": value}
            for rule in game.house_rules
            if rule not in numbers
            for value in rule.values
            if game.has_stock(complete_rules(game.house_rules, {rule.key: value}))
        ],
        "number_answers": {rule.key: _number_answers(rule, speaker) for rule in numbers},
    }


def _number_answers(rule: HouseRule, speaker: Speaker) -> dict[str, str]:
    """The answer for 1, and that for any other number with a placeholder in it."""
    highest = rule.values[-1]
    return {
        "one": answer(rule, 1, speaker),
        "other": answer(rule, highest, speaker).replace(str(highest), "{value}"),
    }
