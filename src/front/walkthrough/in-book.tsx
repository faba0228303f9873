import { useLayoutEffect } from "preact/hooks";
import type { Story } from "../engine/wire.ts";
import type { Kept } from "../play/session.ts";
import { note, settleAddress } from "../storage/visit.ts";
import { type Cell, cell, useOnce, useWindowEvent } from "../ui/cell.ts";
import { type Faces, useKit } from "../ui/kit.tsx";
import { Example } from "./example.tsx";

interface Props {
  story: Story;
  record: string;
  faces: Faces;
  step?: Cell<number>;
  seat?: number | null;
  /** Its names in the tab's history and in the address. */
  matchName: string;
  seatName?: string;
}

/** The choice of eyes is in the address, so that no reload, link back, other language or QR code opens the hands. */
export function ExampleInBook({ story, step, seat: usual = null, matchName, seatName = "seat", ...rest }: Props) {
  const { view } = useKit();
  const reading = useOnce(() => {
    const given = new URLSearchParams(location.search).get(seatName) ?? "";
    const seat = given === "all" ? null : /^\d$/.test(given) && given in story.players ? Number(given) : usual;
    return { step: step ?? cell(0), seat: cell(seat), match: view<Kept>(matchName) };
  });

  function writeSeat() {
    settleAddress();
    const [address, seat] = [new URL(location.href), reading.seat.get()];
    if (seat === usual) address.searchParams.delete(seatName);
    else address.searchParams.set(seatName, String(seat ?? "all"));
    note({}, address.href);
  }
  useLayoutEffect(() => reading.seat.subscribe(writeSeat), []);
  useWindowEvent("popstate", () => reading.seat.get() !== usual && writeSeat());
  return <Example story={story} {...reading} {...rest} />;
}
