import type { ComponentChildren } from "preact";
import { Level } from "../cast/level.tsx";
import { Portrait } from "../cast/portrait.tsx";
import { Counters } from "../cast/tokens.tsx";
import type { Bubble, Pile, Seat, Slot, Table } from "../engine/wire.ts";
import { Button } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import { Sign, Slots } from "./slots.tsx";

export const Group = ({ name, children }: { name: string; children: ComponentChildren[] }) =>
  children.length > 0 ? <div class={name}>{children}</div> : null;

interface SeatProps {
  seat: Seat;
  number: number;
  isNearest: boolean;
  onCard(slot: Slot): void;
  onBubble(bubble: Bubble): void;
}

export function SeatAtTable({ seat, number, isNearest, onCard, onBubble }: SeatProps) {
  const { say } = useKit();
  const { name, bubble, hand, front } = seat;
  return (
    <div
      class={isNearest ? "k-seat k-nearest" : "k-seat"}
      data-on-turn={flag(seat.on_turn)}
      data-front={flag(front.length)}
      data-calls={flag(bubble)}
      data-seat={number}
    >
      <div class="k-plate">
        <Portrait face={seat.face} mood={seat.mood} />
        <strong class="k-name">{name}</strong>
        {seat.on_turn && <span class="k-unseen">{say("on-turn", { name })}</span>}
        {seat.skill && <Level skill={seat.skill} />}
        {seat.score ? <Counters count={seat.score} /> : null}
        {seat.notes.map((note) => (
          <span key={note} class="k-seat-note">
            {note}
          </span>
        ))}
        {/* A new call is a new bubble, and pops up. */}
        {bubble && <SpeechBubble key={bubble.said} bubble={bubble} explain={() => onBubble(bubble)} />}
      </div>
      <div
        class="k-hand"
        style={{ "--k-held": Math.max(2, hand.length) }}
        role="group"
        aria-label={say("hand", { name })}
      >
        <Slots slots={hand} place={`hand ${number}`} onTap={seat.tappable ? onCard : undefined} />
      </div>
      {front.length > 0 && (
        <div
          class="k-front"
          data-label={front.some(({ card }) => card) ? undefined : say("played-here")}
          role="group"
          aria-label={say("played", { name })}
        >
          <Slots slots={front} place={`front ${number}`} />
        </div>
      )}
    </div>
  );
}

/** In a quiz, a bubble comes without its meaning. */
function SpeechBubble({ bubble: { said, meaning }, explain }: { bubble: Bubble; explain(): void }) {
  const { say } = useKit();
  const words = <span lang="de">{`${said}!`}</span>;
  if (!meaning) return <span class="k-bubble">{words}</span>;
  return (
    <Button class="k-bubble" aria-label={say("bubble", { said })} onClick={explain}>
      {words}
    </Button>
  );
}

export function Middle({ table: { tiles, rows, piles } }: { table: Table }) {
  return (
    <div class="k-middle">
      <Group name="k-tiles">
        {tiles.map(({ tone, sign, label, value, note }, index) => (
          <div key={index} class="k-tile" data-tone={tone}>
            <strong>
              {sign && <Sign suit={sign} />}
              {label}
            </strong>
            <span>{value}</span>
            {note && <small>{note}</small>}
          </div>
        ))}
      </Group>
      <Group name="k-rows">
        {rows.map(({ sign, label, slots }) => (
          <div key={sign} class="k-row" role="group" aria-label={label}>
            <Sign suit={sign} />
            <Slots slots={slots} place={sign} />
          </div>
        ))}
      </Group>
      <Group name="k-piles">
        {piles.map((pile, index) => (
          <CardPile key={index} pile={pile} place={`pile ${index}`} />
        ))}
      </Group>
    </div>
  );
}

function CardPile({ pile: { label, slots, style }, place }: { pile: Pile; place: string }) {
  return (
    <div class="k-pile" data-style={style} data-count={Math.min(slots.length, 4)} style={{ "--k-count": slots.length }}>
      <span class="k-pile-label">{label}</span>
      <div class="k-pile-cards" aria-hidden={style === "stack" || undefined}>
        <Slots slots={slots} place={place} />
      </div>
    </div>
  );
}
