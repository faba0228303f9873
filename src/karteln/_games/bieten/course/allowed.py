"""May I bid this? And what may I still say near the target?"""

from karteln._core.chance import Chance
from karteln._core.moves import HOLD, parse_move
from karteln._course.dealing import first_fit, random_record, with_moves
from karteln._course.position import Position, Situation
from karteln._course.question import Question, Unfit
from karteln._games.bieten.course.deals import deal_of, dealt, figure_about, held_by, lay_any, own_figure
from karteln._games.bieten.course.tables import own_cards
from karteln._games.bieten.course.telling import call_told, calls_on, yes_or_no
from karteln._games.bieten.rules.bids import AT_STAKE
from karteln._games.bieten.rules.deal import BIDS, GUAD, THREES, Bieten
from karteln._games.bieten.rules.figures import FIGURES, HAND_FIGURES
from karteln._records.record import Record


def may_i_bid(position: Position) -> Question:
    deal, say, seat, figure = deal_of(position), position.say, position.seat, figure_about(position)
    if deal.question or deal.outcome:
        raise Unfit("the deal must be waiting for a card")
    if refusal := deal.refusal(seat, BIDS[figure]):
        if refusal.rule == "gespannt":
            raise Unfit("its table does not show the score; use the kind gespannt")
        why = position.speaker.refusal(refusal)
    else:
        cards = own_figure(position, figure).cards
        is_played = any(card in deal.played[seat] for card in cards)
        why = say(f"may-bid.{'played' if is_played else 'owned'}", cards=cards, figure=figure)
        if seat != deal.to_lay:
            why = f"{why} {say('may-bid.just-after')}"
    moment = "before" if seat == deal.to_lay else "after" if seat == deal.laid_latest else "waiting"
    if moment == "waiting" and deal.laid_latest is None:
        moment = "start"
    story = [
        *(calls_on(position, bid) for bid in deal.bids),
        say(f"moment.{moment}", latest=deal.laid_latest, next=deal.to_lay),
        say("may-bid.prompt", figure=figure),
    ]
    return Question(
        " ".join(story),
        say("may-bid.hint"),
        own_cards(position),
        yes_or_no(position, why, is_yes=not refusal),
    )


def any_moment(chance: Chance) -> Situation:
    rule = None if chance.random() < 0.5 else chance.choice(("own", "own", "when", "bid"))
    figure, seat = chance.choice(HAND_FIGURES), chance.choice((1, 2))

    def attempt() -> Record:
        record = dealt(chance, lambda record: bool(held_by(record, seat, figure)) == (rule != "own"))
        if rule == "bid" or chance.random() < 0.4:
            record = with_moves(record, BIDS[chance.choice(HAND_FIGURES)], GUAD, GUAD)
        lay_any(record, chance, chance.choice(range(1, 6)))
        refusal = record.deal().refusal(seat, BIDS[figure])
        if (refusal and refusal.rule) != rule:
            raise Unfit("another rule decides")
        return record

    return Situation(first_fit(attempt), figure, seat)


def near_the_target(position: Position) -> Question:
    deal, say, seat, move = deal_of(position), position.say, position.seat, parse_move(position.about)
    if move is None or move == GUAD or move not in deal.calls:
        raise Unfit('about must be a call such as "bid rot", "three rot" or "hold"')
    refusal = deal.refusal(seat, move)
    if refusal and refusal.rule != "gespannt":
        raise Unfit(f"{move} is refused whatever the score")
    figure = deal.question.figure if deal.question else FIGURES[move.word]
    own_figure(position, figure)
    standing, target = deal.standings[seat], deal.target(deal.rules)
    reached = standing + AT_STAKE.get(move.kind, 0)
    why = say(f"gespannt.may.{move.kind}", standing=standing, reached=reached, target=target)
    if refusal:
        why = position.speaker.refusal(refusal)
    story = [say("gespannt.score", score=deal.setup.scores[seat], target=target)]
    if closed := [name for name, bid in deal.bids.items() if bid.closed and bid.caller == seat]:
        story += [say("gespannt.closed", figure=name, points=deal.bids[name].worth) for name in closed]
        why = f"{say('gespannt.at-once')} {why}"
    if deal.question:
        story.append(call_told(position, figure))
    story.append(say(f"gespannt.prompt.{move.kind}", figure=figure))
    options = yes_or_no(position, why, is_yes=not refusal)
    return Question(" ".join(story), say("gespannt.hint"), own_cards(position), options)


def any_high_score(chance: Chance) -> Situation:
    may = chance.random() < 0.5
    call = chance.choice(("bid", "bid", "three", "hold") if may else ("bid", "bid", "three"))
    figure, other = chance.shuffled(HAND_FIGURES)[:2]
    move = {"bid": BIDS[figure], "three": THREES[figure], "hold": HOLD}[call]
    seat = 0 if call == "bid" else 1

    def attempt() -> Record:
        scores = [chance.choice(range(8, 11) if each == seat else range(3, 9)) for each in range(3)]
        record = random_record(Bieten, chance, scores=scores)
        if call != "bid":
            record = with_moves(record, BIDS[figure])
        elif chance.random() < 0.5:
            record = with_moves(record, BIDS[other], GUAD, GUAD)
        if not held_by(record, seat, figure) or (record.deal().refusal(seat, move) is None) != may:
            raise Unfit("the answer is the other one")
        return record

    return Situation(first_fit(attempt), str(move))
