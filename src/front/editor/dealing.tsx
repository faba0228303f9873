import type { DealingScreen, Place } from "../engine/wire.ts";
import { Button } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";

function Picture({ card }: { card: string }) {
  const { art, cardNames } = useKit();
  return <img src={art(card)} alt={cardNames[card]} draggable={false} />;
}

/** Eight cards fill the width of a phone, so each suit has a row of eight, and any ninth cards follow below. */
function inRows(pack: string[]) {
  const ninths = pack.filter((card, index) => pack[index - 8]?.[0] === card[0]);
  return [...pack.filter((card) => !ninths.includes(card)), ...ninths];
}

export function DealingTable({
  screen,
  choose,
  tap,
}: {
  screen: DealingScreen;
  choose(place: string): void;
  tap(card: string): void;
}) {
  const { say, cardNames } = useKit();
  const { places, pack } = screen;
  const chosen = places.find(({ key }) => key === screen.place) ?? places[0];

  function drawChip({ key, label, slots }: Place) {
    const held = slots.filter(Boolean).length;
    const isFull = held === slots.length;
    return (
      <Button
        key={key}
        class=""
        data-key={`place ${key}`}
        aria-pressed={key === chosen.key}
        data-full={flag(isFull)}
        onClick={() => choose(key)}
      >
        <strong translate={false}>{label}</strong>{" "}
        <small>{screen.ready && !isFull ? say("the-rest") : say("tally", { held, size: slots.length })}</small>
      </Button>
    );
  }

  function drawInHand(card: string, index: number) {
    const marks = { "data-first": flag(index < chosen.first), "data-next": flag(index === chosen.slots.indexOf("")) };
    return card ? (
      <Button
        key={card}
        class=""
        {...marks}
        data-card={card}
        data-key={card}
        aria-label={say("take-out", { card: cardNames[card] })}
        onClick={() => tap(card)}
      >
        <Picture card={card} />
      </Button>
    ) : (
      <span key={index} {...marks} aria-hidden="true">
        {index + 1}
      </span>
    );
  }

  function drawInPack(card: string) {
    const holder = places.find(({ slots }) => slots.includes(card));
    return (
      <Button key={card} class="" data-key={card} aria-pressed={Boolean(holder)} onClick={() => tap(card)}>
        <Picture card={card} />
        {holder && <span translate={false}>{holder.label}</span>}
      </Button>
    );
  }
  return (
    <div class="own-dealing" style={{ "--own-slots": Math.max(...places.map(({ slots }) => slots.length)) }}>
      <div class="own-places" role="group" aria-label={say("places")}>
        {places.map(drawChip)}
      </div>
      <div class="own-hand" role="group" aria-label={chosen.label}>
        {chosen.slots.map(drawInHand)}
      </div>
      {places.some(({ note }) => note) && <p class="own-note">{chosen.note}</p>}
      <div class="own-pack" role="group" aria-label={say("pack")}>
        {inRows(pack).map(drawInPack)}
      </div>
    </div>
  );
}

export const DealtSoFar = ({ places }: { places: Place[] }) => (
  <>
    {places.map(({ key, label, slots }) => (
      <div key={key}>
        <strong translate={false}>{label}</strong>
        <div>{slots.map((card, index) => (card ? <Picture key={card} card={card} /> : <span key={index} />))}</div>
      </div>
    ))}
  </>
);
