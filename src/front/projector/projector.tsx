import { render } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { hush } from "../sound/queue.ts";
import { ReadAloud } from "../sound/read-aloud.tsx";
import { slideLines } from "../sound/scripts.ts";
import { SoundSwitch } from "../sound/switch.tsx";
import { settleAddress } from "../storage/visit.ts";
import { Button, Icon, IconButton, type IconName } from "../ui/buttons.tsx";
import { useWindowEvent } from "../ui/cell.ts";
import { flag, KitContext, useKit } from "../ui/kit.tsx";
import { qrCode } from "../ui/qr.tsx";
import { isLocal } from "../ui/share.tsx";
import type { Deck } from "./deck.ts";
import { SlideView } from "./slide.tsx";

// An address that ends in ?projector opens the first thing on the page that can be projected.
let isAskedFor = new URLSearchParams(location.search).has("projector");

export function ProjectorButton({ makeDeck }: { makeDeck(): Deck }) {
  const kit = useKit();
  const opener = useRef<HTMLButtonElement>(null);

  // It is drawn apart from this view, which it may replace when it is left on another exercise.
  function project() {
    hush();
    const holder = document.body.appendChild(document.createElement("div"));
    const widget = opener.current?.closest(".karteln")?.parentElement;
    function close() {
      render(null, holder);
      holder.remove();
      queueMicrotask(() => widget?.querySelector<HTMLElement>(".k-project")?.focus());
    }
    render(
      <KitContext.Provider value={kit}>
        <Projector deck={makeDeck()} onClose={close} />
      </KitContext.Provider>,
      holder,
    );
  }

  useEffect(() => {
    if (isAskedFor) opener.current?.click();
    isAskedFor = false;
  }, []);
  return (
    <Button ref={opener} class="k-button k-project" onClick={project}>
      <Icon name="screen" />
      {kit.say("projector")}
    </Button>
  );
}

function PageAddress() {
  const { say } = useKit();
  const address = new URL(location.href);
  address.searchParams.delete("projector");
  const code = qrCode(address.href, say("projector-qr"));
  return (
    <div class="k-address">
      {address.protocol !== "file:" && code}
      <p>{say(!code ? "projector-qr-long" : isLocal(address) ? "projector-qr-local" : "projector-qr-scan")}</p>
    </div>
  );
}

function Projector({ deck, onClose }: { deck: Deck; onClose(): void }) {
  const { say, book } = useKit();
  const [index, setIndex] = useState(deck.first);
  const [flipped, setFlipped] = useState(deck.flipped ?? []);
  const [showsCode, setShowsCode] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const mayFillScreen = useRef(true);
  const isDeal = deck.players.length > 0;
  const slide = useMemo(() => deck.slides[index](flipped), [index, flipped]);
  const tables = useMemo(() => (isDeal ? deck.slides.map((draw) => draw([]).table) : undefined), []);

  /** A browser allows this only after a tap or a key. */
  function fillScreen() {
    if (!mayFillScreen.current || navigator.userActivation?.isActive === false) return;
    mayFillScreen.current = false;
    stage.current?.requestFullscreen?.().catch(() => {}); // then it fills the window
  }

  useLayoutEffect(() => {
    document.documentElement.classList.add("k-projecting");
    dialog.current?.showModal();
    fillScreen();
    return () => document.documentElement.classList.remove("k-projecting");
  }, []);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!stage.current?.contains(focused) || !focused?.matches(":is(button, a, [tabindex])")) stage.current?.focus();
  });
  useLayoutEffect(() => stage.current?.focus(), []);

  function go(target: number) {
    if (!showsCode) setIndex(Math.min(Math.max(target, 0), deck.slides.length - 1));
    setShowsCode(false);
  }

  const flip = (seat: number) =>
    setFlipped(flipped.includes(seat) ? flipped.filter((other) => other !== seat) : [...flipped, seat]);

  function toggleCode() {
    deck.leave?.(index);
    settleAddress();
    setShowsCode(!showsCode);
  }

  function followKey(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const onButton = event.target instanceof Element && event.target.matches("button, [role=button]");
    const forward = ["PageDown", "ArrowRight", "ArrowDown", ...(onButton ? [] : [" ", "Enter"])];
    const seat = Number(event.key) - 1;
    if (forward.includes(event.key)) go(index + 1);
    else if (["PageUp", "ArrowLeft", "ArrowUp"].includes(event.key)) go(index - 1);
    else if (event.key === "Home") go(0);
    else if (event.key === "End") go(deck.slides.length);
    else if (seat in deck.players) flip(seat);
    // Many presenters have a button that sends F5, to start a slide show. It would reload the page.
    else if (event.key !== "F5") return;
    event.preventDefault();
    event.stopPropagation();
    fillScreen();
  }
  // Wherever the focus is: a page that opens at a step takes it away once it has loaded.
  useWindowEvent("keydown", followKey, true);

  function leave() {
    if (document.fullscreenElement) document.exitFullscreen();
    deck.leave?.(index);
    onClose();
  }

  const tool = (word: string, icon: IconName, onClick: () => void) => (
    <IconButton class={`k-button k-${word}`} word={word} icon={icon} onClick={onClick} />
  );
  return (
    <dialog ref={dialog} class="k-projector" aria-label={deck.title} data-lm-suppress-shortcuts="true" onClose={leave}>
      <div ref={stage} class="karteln k-projected" tabIndex={-1} data-exercise={flag(!isDeal)}>
        {/* On a whiteboard, tapping an exercise's table shows its answer. */}
        <SlideView slide={slide} game={deck.game} tables={tables} onTap={isDeal ? undefined : () => go(index + 1)} />
        {showsCode && <PageAddress />}
        <div class="k-bar">
          <strong>{slide.label ?? deck.title}</strong>
          {deck.players.map((name, seat) => (
            <Button
              key={name}
              aria-label={say("hand", { name })}
              aria-pressed={!slide.covered?.includes(seat)}
              translate={false}
              onClick={() => flip(seat)}
            >
              {name}
            </Button>
          ))}
          <ReadAloud text={slideLines(slide)} />
          <SoundSwitch />
          {tool("back", "back", () => go(index - 1))}
          <span translate={false}>{`${index + 1} / ${deck.slides.length}`}</span>
          {tool("projector-next", "next", () => go(index + 1))}
          {book !== undefined && tool("projector-qr", "code", toggleCode)}
          {tool("projector-close", "close", () => dialog.current?.close())}
        </div>
      </div>
    </dialog>
  );
}
