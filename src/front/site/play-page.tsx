import { useState } from "preact/hooks";
import { progressNow } from "../course/progress.ts";
import type { GameForm } from "../engine/wire.ts";
import { keptTables } from "../play/kept-tables.ts";
import { Play, type Surroundings } from "../play/play.tsx";
import { noteMove } from "../play/played.ts";
import { readyGameIn } from "../play/ready.ts";
import type { Kept } from "../play/session.ts";
import { readTableLink } from "../play/table-link.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews, useStorage } from "../storage/news.tsx";
import { shelveMatch } from "../storage/shelf.ts";
import { note, useLinkInAddress, withoutFragment } from "../storage/visit.ts";
import { type Cell, useOnce } from "../ui/cell.ts";

function linkIn(hash: string, form: GameForm): Surroundings["link"] {
  const ready = readyGameIn(hash);
  if (ready) return { ready };
  return hash === "#new-game" ? { welcome: true } : readTableLink(hash, [form]);
}

/** A Play page keeps its match on the device, and takes a ready game or a table's rules from its address. */
export function PlayPage({ form }: { form: GameForm }) {
  useStorage();
  const match = useOnce(() => kept.match(form.game));
  const [link, setLink] = useState(() => linkIn(location.hash, form));
  useLinkInAddress((hash) => setLink(linkIn(hash, form)));
  const book: Surroundings = {
    tables: keptTables([form]),
    stars: progressNow().stars,
    onMove: (played) => noteMove(played, `${form.game}/play.html`),
    news: <StorageNews of={match} />,
    shelve: () => shelveMatch(kept, form.game),
    link,
    // Once a link is taken in, a reload must not bring it up again.
    dropLink() {
      note({}, withoutFragment());
      setLink(undefined);
    },
  };
  return <Play form={form} match={match as Cell<Kept | null>} book={book} />;
}
