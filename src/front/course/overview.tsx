import { useState } from "preact/hooks";
import type { Outline, OverviewPage } from "../engine/wire.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { Action } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { clearProgress, useProgress } from "./progress.ts";
import { Pictures, Tally, Trail } from "./trail.tsx";

/** Every path with its stars, and the button that clears them for the next child. */
export function Overview({ state: { paths, route } }: { state: OverviewPage }) {
  const { say } = useKit();
  const progress = useProgress();
  const { stars } = progress;
  const [clearing, setClearing] = useState<"clear-sure" | "cleared">();
  // The first open stage after the latest star.
  const next = [...route.slice(route.indexOf(stars.at(-1) ?? "") + 1), ...route].find(
    (stage) => !stars.includes(stage),
  );

  function drawPath({ name, title, fan, stages, words }: Outline) {
    const stones = stages.map(([stage, title]) => ({
      href: `${name}.html#${stage}`,
      title,
      done: stars.includes(`${name}/${stage}`),
    }));
    const won = stones.filter(({ done }) => done).length + words.filter((word) => progress.words[word] > 0).length;
    return (
      <div key={name} class="k-map" data-path={name}>
        <a href={`${name}.html`}>
          <Pictures class="fan" of={fan} />
          <span>
            <strong>{title}</strong>
            <Tally stars={won} all={stones.length + words.length} />
          </span>
        </a>
        {stones.length > 0 && <Trail stones={stones} />}
      </div>
    );
  }

  function clear() {
    clearProgress();
    setClearing(kept.progress.trouble() ? undefined : "cleared");
  }
  return (
    <div class="karteln k-overview" tabIndex={-1} data-likeliest=".k-clearing button">
      <div class="k-paths">
        {next && (
          <a class="k-button k-main k-start" href={next.replace("/", ".html#")}>
            {say(stars.length > 0 ? "resume" : "start")}
          </a>
        )}
        {paths.map(drawPath)}
      </div>
      <StorageNews of={kept.progress} />
      <p role="status">{clearing && say(clearing)}</p>
      <div class="k-buttons k-clearing">
        {clearing !== "clear-sure" && <Action word="clear" onClick={() => setClearing("clear-sure")} />}
        {clearing === "clear-sure" && <Action word="clear-no" onClick={() => setClearing(undefined)} />}
        {clearing === "clear-sure" && <Action word="clear-yes" onClick={clear} />}
      </div>
    </div>
  );
}
