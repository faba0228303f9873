"""Reading a deal record. Nothing in it is ignored: what is not understood is an error."""

from karteln._cards import FACES, Faces
from karteln._games import GAMES, find_game
from karteln._games.dealing import check_setup
from karteln._games.facts import InputError
from karteln._games.house_rules import complete_rules
from karteln._games.protocol import AnyDeal, Setup
from karteln._records.fields import Table, check_keys, field, one_per_player, parse_cards, parse_toml
from karteln._records.move_lines import read_moves
from karteln._records.players import checked_names
from karteln._records.record import FORMAT, Commentary, Record
from karteln._records.terms import spoken_terms

KEYS = (
    "format",
    "game",
    "title",
    "players",
    "hands",
    "talon",
    "scores",
    "stock",
    "faces",
    "pauses",
    "moves",
    "rules",
    "phrases",
    "commentary",
)


def checked_record(text: str) -> Record:
    """The way in for what somebody typed or sent: a record that can be told, and saved again."""
    record = read_record(text)
    spoken_terms(record)  # fails on a phrase that does not make its move
    return record


def read_record(text: str) -> Record:
    table = parse_toml(text)
    version = field(table, "format", int)
    if version != FORMAT:
        raise InputError(
            "newer-format" if version > FORMAT else "no-such-format", found=version, known=FORMAT
        )
    for key in table:
        if any(key == rule.key for game in GAMES.values() for rule in game.house_rules):
            raise InputError("rule-above-rules", key=key)
    check_keys(table, KEYS)
    game = find_game(field(table, "game", str))
    names = checked_names(game, field(table, "players", list))
    record = Record(game, names, _setup(table, game, names), _faces(table), field(table, "title", str, ""))
    read_moves(record, field(table, "moves", str, ""), text)
    steps = range(len(record.turns) + 1)
    record.phrases = _by_step(field(table, "phrases", dict, {}), "phrases", steps[1:])
    record.pauses = _pauses(table, steps[1:])
    languages = field(table, "commentary", dict, {})
    for language in languages:
        record.commentary[language] = _commentary(field(languages, language, dict), language, steps)
    return record


def _setup(table: Table, game: type[AnyDeal], names: tuple[str, ...]) -> Setup:
    players = len(names)
    chosen = field(table, "rules", dict, {})
    for key in chosen:
        if key in KEYS:
            raise InputError("key-under-rules", key=key)
    setup = Setup(
        rules=complete_rules(game.house_rules, chosen),
        hands=tuple(parse_cards(hand, "hands") for hand in one_per_player(table, "hands", str, players)),
        scores=tuple(one_per_player(table, "scores", int, players)) if "scores" in table else (0,) * players,
        talon=parse_cards(field(table, "talon", str, ""), "talon"),
        stock=field(table, "stock", int, 0),
    )
    check_setup(game, setup, names)
    return setup


def _faces(table: Table) -> Faces:
    chosen = field(table, "faces", str, FACES[0])
    for faces in FACES:
        if faces == chosen:
            return faces
    raise InputError("key-value", key="faces", value=chosen, known=FACES)


def _pauses(table: Table, steps: range) -> list[int]:
    pauses = field(table, "pauses", list, [])
    for pause in pauses:
        if type(pause) is not int or pause not in steps:
            raise InputError("no-such-pause", value=pause, last=steps.stop - 1)
    return sorted(set(pauses))


def _commentary(table: Table, language: str, steps: range) -> Commentary:
    numbered = {key: text for key, text in table.items() if key not in ("title", "lesson")}
    by_step = _by_step(numbered, f"commentary.{language}", steps)
    return Commentary(field(table, "title", str, ""), field(table, "lesson", str, ""), by_step)


def _by_step(table: Table, section: str, steps: range) -> dict[int, str]:
    numbers = {str(step): step for step in steps}
    for key in table:
        if key not in numbers:
            raise InputError("no-such-step", section=section, key=key, last=steps.stop - 1)
    return {numbers[key]: field(table, key, str) for key in table}
