"""What a reader can do to a draft.

A reply has a `value` to show, and the `changes` to make to the draft. In their place it may have a
`question` to ask first, an `objection` to a move, or a `conflict` among the moves that are recorded.
"""

from karteln._coach.handler import Reply, Request
from karteln._coach.own.dealing import Dealing
from karteln._coach.own.draft import Draft, DraftStep, Party
from karteln._coach.own.records import Replay, replay
from karteln._coach.own.screen import Objection, objection_to, screen_of
from karteln._coach.packing import packed
from karteln._coach.sharing import parcel_of
from karteln._games.facts import InputError
from karteln._records.record import Turn
from karteln._wording.narration import step_labels
from karteln._wording.speaker import Speaker


def show_cards(draft: Draft, party: Party, request: Request) -> Reply:
    return {"value": packed(Dealing(party, draft["cards"], request.get("place", "")).screen())}


def tap_card(draft: Draft, party: Party, request: Request) -> Reply:
    dealing = Dealing(party, draft["cards"], request["place"])
    dealing.tap(request["card"])
    return _dealt(dealing)


def fill_hands(draft: Draft, party: Party, request: Request) -> Reply:
    dealing = Dealing(party, draft["cards"], request.get("place", ""))
    dealing.fill(request["seed"])
    return _dealt(dealing)


def show_step(draft: Draft, party: Party, request: Request) -> Reply:
    played = replay(draft, party)
    if played.broken:
        return _conflict(draft, played, party.speaker)
    step = max(0, min(request["step"], len(played.record.turns)))
    return {"value": packed(screen_of(played.record, step, party.speaker))}


def make_move(draft: Draft, party: Party, request: Request) -> Reply:
    """The move after a step. At an earlier step it takes the place of all that followed."""
    step, seat = request["step"], request["seat"]
    record = replay(draft, party).record.up_to(step)
    deal = record.deal()
    move = deal.read(request["move"])
    if len(record.turns) != step or seat not in deal.seats or move is None:
        raise InputError("stale-request")
    if refusal := deal.refusal(seat, move):
        return {"objection": packed(objection_to(record, Turn(seat, move), refusal, party.speaker))}
    kept, later = draft["steps"][: step + 1], draft["steps"][step + 1 :]
    if later and (later[0]["seat"], later[0]["move"]) == (seat, str(move)):
        return show_step(draft, party, {"step": step + 1})
    if later and not request.get("sure"):
        return {"question": party.speaker.say("own.ask.other-move", loss=_loss(later, party.speaker))}
    return _with_steps(draft, party, [*kept, DraftStep(seat=seat, move=str(move))])


def cut_moves(draft: Draft, party: Party, request: Request) -> Reply:
    """Take back the moves after a step. Only a single move with nothing written on it goes unasked."""
    kept, later = draft["steps"][: request["step"] + 1], draft["steps"][request["step"] + 1 :]
    if (len(later) > 1 or any(map(_has_comment, later))) and not request.get("sure"):
        return {"question": party.speaker.say("own.ask.take-back", loss=_loss(later, party.speaker))}
    return _with_steps(draft, party, kept)


def share(draft: Draft, party: Party, _request: Request) -> Reply:
    played = replay(draft, party)
    if played.broken:
        return _conflict(draft, played, party.speaker)
    return {"value": packed(parcel_of(played.record, party.speaker))}


def _dealt(dealing: Dealing) -> Reply:
    return {"value": packed(dealing.screen()), "changes": {"cards": dealing.cards}}


def _with_steps(draft: Draft, party: Party, steps: list[DraftStep]) -> Reply:
    return {**show_step({**draft, "steps": steps}, party, {"step": len(steps)}), "changes": {"steps": steps}}


def _conflict(draft: Draft, played: Replay, speaker: Speaker) -> Reply:
    record = played.record
    number = len(record.turns) + 1
    if played.refused:
        turn, refusal = played.refused
        objection = objection_to(record, turn, refusal, speaker)
        record.turns.append(turn)
        *_, label = step_labels(record, speaker)
        heading = speaker.say("own.conflict.refused", number=number, label=label)
    else:
        objection = Objection(speaker.say("own.conflict.foreign"))
        heading = speaker.say("own.conflict.unknown", number=number)
    drop = speaker.say("own.conflict.drop", loss=_loss(draft["steps"][number:], speaker))
    return {
        "conflict": packed({"heading": heading, "objection": objection, "keep": number - 1, "drop": drop})
    }


def _has_comment(step: DraftStep) -> bool:
    return any(text.strip() for text in (step.get("comment", ""), *step.get("told", {}).values()))


def _loss(steps: list[DraftStep], speaker: Speaker) -> str:
    losses = [speaker.in_form(len(steps), "own.moves")]
    if comments := sum(map(_has_comment, steps)):
        losses.append(speaker.in_form(comments, "own.comments"))
    return speaker.format("{losses:,and}", losses=losses)
