import { Portrait } from "../cast/portrait.tsx";
import { nextStop } from "../course/next-stop.ts";
import { progressNow } from "../course/progress.ts";
import type { WayInPage } from "../engine/wire.ts";
import { pageLeft } from "../play/played.ts";
import { kept } from "../storage/kept.ts";
import { useStorage } from "../storage/news.tsx";
import { useKit } from "../ui/kit.tsx";

/** The front page's buttons. A newcomer's Play is her first game, and a child who returns can go on. */
export function WayIn({ state: { game, first, pages, route } }: { state: WayInPage }) {
  const { book, say } = useKit();
  useStorage();
  const { stars } = progressNow();
  const match = kept.match(game).get();
  const hasPlayed = stars.includes(first.star) || (match && pageLeft() !== first.href);
  const left = pages.find((page) => page === pageLeft());
  const onward = left ?? (stars.length > 0 ? nextStop(route, stars)?.href : undefined);
  return (
    <p class="way-in-buttons">
      <a class="way-in-play" href={book + (hasPlayed ? `${game}/play.html#new-game` : first.href)}>
        {say("play")}
      </a>
      {onward && (
        <a class="way-in-onward" href={book + onward}>
          <Portrait face="reader" />
          {say("onward")}
        </a>
      )}
    </p>
  );
}
