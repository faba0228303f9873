"""The choices before a match, made from the engine's declarations. They need no running engine."""

from karteln._bots.protocol import LEVELS
from karteln._coach.live.match import MOST_DEALS
from karteln._games.house_rules import HouseRule, complete_rules
from karteln._games.protocol import AnyDeal
from karteln._records.players import LONGEST_NAME, USUAL_NAMES
from karteln._wording.catalogue import section, widget_words
from karteln._wording.house_rules import answer, question
from karteln._wording.speaker import Speaker


def form_of(game: type[AnyDeal], language: str) -> dict[str, object]:
    speaker = Speaker(language, game.name)
    return {
        "game": game.name,
        "title": speaker.in_form(game.name, "game"),
        "words": widget_words(language),
        "seatings": [_seat_labels(players, speaker) for players in game.player_counts],
        "usual_players": game.usual_players,
        "names": USUAL_NAMES,
        "longest_name": LONGEST_NAME,
        "most_deals": MOST_DEALS if game.target(complete_rules(game.house_rules, {})) is None else 0,
        "levels": [{"value": level, **section(language, f"play.level.{level}")} for level in LEVELS],
        "sets": [
            {
                "name": speaker.say(f"sets.{named.name}"),
                "about": speaker.say(f"set-in-brief.{named.name}"),
                "rules": complete_rules(game.house_rules, named.rules),
                "french": named.faces == "french",
            }
            for named in game.named_sets
        ],
        "rules": [_rule(rule, speaker) for rule in game.house_rules],
    }


def _seat_labels(players: int, speaker: Speaker) -> list[str]:
    kinds = ["first", *["other"] * (players - 2), "last"]
    return [speaker.say(f"play.seat.{kind}", number=number) for number, kind in enumerate(kinds, start=1)]


def _rule(rule: HouseRule, speaker: Speaker) -> dict[str, object]:
    asked = {"key": rule.key, "question": question(rule, speaker), "usual": rule.default}
    if isinstance(rule.values, range):
        return {**asked, "low": rule.values[0], "high": rule.values[-1]}
    return {
        **asked,
        "answers": [{"value": value, "text": answer(rule, value, speaker)} for value in rule.values],
    }
