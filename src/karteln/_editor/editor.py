"""What a reader can do to the moves of a draft."""

from dataclasses import dataclass, replace

from karteln._core.facts import InputError
from karteln._editor.dealing import Dealing, successors
from karteln._editor.draft import Draft, DraftStep, Party
from karteln._editor.records import Replay, replay
from karteln._editor.revising import Revision, fitted, is_among, revised, with_cards
from karteln._editor.screen import Objection, StepScreen, objection_to, screen_of
from karteln._play.sharing import Parcel, parcel_of
from karteln._records.record import Turn
from karteln._wording.narration import step_labels
from karteln._wording.speaker import Speaker


@dataclass(frozen=True)
class Conflict:
    """A change to the table or the cards has made a recorded move impossible."""

    heading: str
    objection: Objection
    keep: int  # how many moves still hold
    drop: str
    refit: str = ""  # the offer to adjust the moves


@dataclass(frozen=True)
class Edited:
    """A screen to show, or else a question to ask first, an objection to the move, or a conflict."""

    screen: StepScreen | None = None
    steps: list[DraftStep] | None = None  # the draft's new ones
    notice: str = ""  # what a correction did to the later moves
    question: str = ""
    objection: Objection | None = None
    conflict: Conflict | None = None


def show_step(draft: Draft, party: Party, step: int) -> Edited:
    played = replay(draft, party)
    if played.broken:
        return Edited(conflict=_conflict(draft, played, party))
    return Edited(screen_of(played.record, max(0, min(step, len(played.record.turns))), party.speaker))


def make_move(draft: Draft, party: Party, step: int, seat: int, notation: str, *, sure: bool) -> Edited:
    """The move after a step. At an earlier step it is a correction, which keeps what it can of the rest."""
    whole = replay(draft, party).record
    record = whole.up_to(step)
    deal = record.deal()
    move = deal.read(notation)
    if len(record.turns) != step or seat not in deal.seats or move is None:
        raise InputError("stale-request")
    if refusal := deal.refusal(seat, move):
        return Edited(objection=objection_to(record, Turn(seat, move), refusal, party.speaker))
    kept, later = draft["steps"][: step + 1], draft["steps"][step + 1 :]
    if not later:
        return _with_steps(draft, party, [*kept, DraftStep(seat=seat, move=str(move))], step + 1)
    if (later[0]["seat"], later[0]["move"]) == (seat, str(move)):
        return show_step(draft, party, step + 1)
    speaker, revision = party.speaker, revised(record, Turn(seat, move), later)
    old = dict(enumerate(step_labels(whole, speaker))).get(step + 1, later[0]["move"])
    if not sure and (question := _question(revision, old, speaker)):
        return Edited(question=question)
    steps = [*kept, *revision.steps]
    labels = list(step_labels(replay({**draft, "steps": steps}, party).record, speaker))
    notice = _notice(revision, labels[step + 1 :], step + 1, old, speaker)
    return replace(_with_steps(draft, party, steps, step + 1), notice=notice)


def cut_moves(draft: Draft, party: Party, step: int, *, unseen: bool, sure: bool) -> Edited:
    """Take back the moves after a step. Only one that is in view and has no comment goes unasked."""
    kept, later = draft["steps"][: step + 1], draft["steps"][step + 1 :]
    is_slight = len(later) <= 1 and not unseen and not any(map(_has_comment, later))
    if not is_slight and not sure:
        return Edited(question=party.speaker.say("own.ask.take-back", loss=_loss(later, party.speaker)))
    return _with_steps(draft, party, kept, step)


def refit_moves(draft: Draft, party: Party) -> list[DraftStep]:
    return [draft["steps"][0], *_refitted(draft, party).steps]


def share(draft: Draft, party: Party) -> Parcel | Conflict:
    played = replay(draft, party)
    return _conflict(draft, played, party) if played.broken else parcel_of(played.record, party.speaker)


def _with_steps(draft: Draft, party: Party, steps: list[DraftStep], step: int) -> Edited:
    return replace(show_step({**draft, "steps": steps}, party, step), steps=steps)


def _question(revision: Revision, old: str, speaker: Speaker) -> str:
    """What to ask before a correction, if anything. `old` is the label of the move that stood there."""
    sentences = []
    if revision.replaced and _has_comment(revision.replaced):
        sentences.append(speaker.say("own.ask.commented", old=old))
    if revision.lost:
        loss = _loss(revision.lost, speaker)
        if stay := len(revision.steps) - len(revision.guessed) - 1:
            sentences.append(speaker.say("own.ask.other-move-keeps", loss=loss, stay=_stay(stay, speaker)))
        else:
            sentences.append(speaker.say("own.ask.other-move", loss=loss))
    return " ".join(sentences)


def _notice(revision: Revision, labels: list[str], first: int, old: str, speaker: Speaker) -> str:
    """`labels` are those of the revision's steps, of which the `first` has this number."""
    sentences = [
        speaker.say("own.revised.now", number=first + index, label=labels[index])
        for index, step in enumerate(revision.steps)
        if index == 0 or is_among(step, revision.swapped)
    ]
    if revision.replaced:
        sentences[0] = speaker.say("own.revised.instead", number=first, label=labels[0], old=old)
    if revision.guessed:
        sentences.append(
            speaker.say("own.revised.guessed", answers=_guesses(revision, labels, first, speaker))
        )
    elif len(revision.steps) > 1 and not revision.lost:
        sentences.append(speaker.say("own.revised.rest"))
    return " ".join(sentences)


def _guesses(revision: Revision, labels: list[str], first: int, speaker: Speaker) -> list[str]:
    return [
        speaker.say("own.revised.answer", number=first + index, label=labels[index])
        for index, step in enumerate(revision.steps)
        if is_among(step, revision.guessed)
    ]


def _refitted(draft: Draft, party: Party) -> Revision:
    """The moves that hold under a changed table, if need be with each new card played for the old one."""
    setup, steps, sound = Dealing(party, draft["cards"]).setup(), draft["steps"][1:], draft.get("sound")
    cards = (
        successors(party, sound["cards"], draft["cards"]) if sound and sound["game"] == draft["game"] else {}
    )
    plain = fitted(party.game.begin(setup), steps)
    exchanged = fitted(party.game.begin(setup), [with_cards(step, cards) for step in steps])
    exchanged.swapped = [step for step in exchanged.steps if step not in [*steps, *exchanged.guessed]]
    return min(plain, exchanged, key=lambda way: way.cost)


def _offer_to_refit(revision: Revision, draft: Draft, party: Party) -> str:
    speaker = party.speaker
    how = speaker.say("own.conflict.new-cards" if revision.swapped else "own.conflict.leave-out")
    if not revision.lost:
        return f"{how} {speaker.say('own.conflict.no-loss')}"
    if revision.guessed:
        record = replay({**draft, "steps": [draft["steps"][0], *revision.steps]}, party).record
        answers = _guesses(revision, list(step_labels(record, speaker))[1:], 1, speaker)
        how += f" {speaker.say('own.conflict.guessed', answers=answers)}"
    stay = len(revision.steps) - len(revision.guessed)
    facts = {"loss": _loss(revision.lost, speaker), "stay": _stay(stay, speaker)}
    return f"{how} {speaker.say('own.conflict.loss', **facts)}"


def _conflict(draft: Draft, played: Replay, party: Party) -> Conflict:
    record, speaker = played.record, party.speaker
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
    conflict = Conflict(heading, objection, number - 1, drop)
    if played.refused and len((revision := _refitted(draft, party)).steps) >= number:
        return replace(conflict, refit=_offer_to_refit(revision, draft, party))
    return conflict


def _stay(moves: int, speaker: Speaker) -> str:
    return speaker.in_form(moves, "own.stay")


def _has_comment(step: DraftStep) -> bool:
    return any(text.strip() for text in (step.get("comment", ""), *step.get("told", {}).values()))


def _loss(steps: list[DraftStep], speaker: Speaker) -> str:
    losses = [speaker.in_form(len(steps), "own.moves")]
    if comments := sum(map(_has_comment, steps)):
        losses.append(speaker.in_form(comments, "own.comments"))
    return speaker.format("{losses:,and}", losses=losses)
