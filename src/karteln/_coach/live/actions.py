"""What a reader can do to a match."""

from karteln._bots.protocol import checked_level
from karteln._cards import FACES
from karteln._coach.handler import Request
from karteln._coach.live.match import MOST_DEALS, Match
from karteln._coach.live.opponents import bot_turn
from karteln._games import find_game
from karteln._games.dealing import deal_cards
from karteln._games.facts import InputError
from karteln._games.house_rules import complete_rules
from karteln._games.protocol import AnyDeal
from karteln._records.players import checked_names
from karteln._records.reading import read_record
from karteln._records.record import Record, Turn


def start(request: Request) -> Match:
    game = find_game(request["game"])
    names = checked_names(game, [seat["name"] for seat in request["seats"]])
    people = [name for name, seat in zip(names, request["seats"], strict=True) if seat["person"]]
    if not people:
        raise InputError("nobody-plays")
    if type(request["deals"]) is not int or not 1 <= request["deals"] <= MOST_DEALS:
        raise InputError("bad-deals", most=MOST_DEALS)
    setup = deal_cards(
        game, complete_rules(game.house_rules, request["rules"]), [0] * len(names), request["seed"]
    )
    record = Record(game, names, setup, FACES[request["french"]])
    return Match(record, people, checked_level(request["level"]), request["seed"], request["deals"])


def take_over(request: Request) -> Match:
    """Play on from a step of an example: in the given seat, or else in that of the player on turn."""
    record = read_record(request["record"]).up_to(request["step"])
    seat = (record.deal().turn or 0) if request["seat"] is None else request["seat"]
    return Match(
        record, [record.names[seat]], "regular", request["seed"], len(record.names), len(record.turns)
    )


def move_bot(match: Match, _request: Request) -> None:
    deal = match.record.deal()
    _play(match, deal, bot_turn(match, deal))


def move_person(match: Match, request: Request) -> None:
    deal, seat = match.record.deal(), request["seat"]
    moves = deal.legal_moves(seat) if seat in match.acting else []
    _play(match, deal, next((Turn(seat, move) for move in moves if str(move) == request["move"]), None))


def undo(match: Match, _request: Request) -> None:
    """Take back a person's latest move, and all that the computer has played since."""
    if not match.can_undo:
        raise InputError("stale-request")
    turns = match.record.turns
    latest = max(index for index, turn in enumerate(turns) if turn.seat in match.seats)
    match.record = match.record.up_to(latest)
    if match.holder != match.record.names[turns[latest].seat]:
        match.holder = ""


def next_deal(match: Match, _request: Request) -> None:
    deal = match.record.deal()
    if deal.outcome is None or match.winners(deal):
        raise InputError("stale-request")
    match.sheet.append(dict(zip(match.record.names, deal.outcome.points, strict=True)))
    match.record = match.record.following(deal, match.seed * 1000 + len(match.sheet))
    match.given, match.holder = 0, ""


def pass_tablet(match: Match, request: Request) -> None:
    """To the person in a seat. Without one, the hands are covered."""
    match.holder = match.record.names[request["seat"]] if request.get("seat") in match.seats else ""


def open_hands(match: Match, request: Request) -> None:
    match.open_hands, match.holder = bool(request["open"]), ""


def _play(match: Match, deal: AnyDeal, turn: Turn | None) -> None:
    if turn is None:
        raise InputError("stale-request")
    deal.apply(*turn)
    match.record.turns.append(turn)
    # The tablet stays with its holder while they can do something, or only the computer can.
    others_can_move = any(deal.legal_moves(seat) for seat in match.seats)
    if others_can_move and not any(deal.legal_moves(seat) for seat in match.acting):
        match.holder = ""
