import { useEffect, useState } from "preact/hooks";
import type { MatchScreen, Result } from "../engine/wire.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { Portrait } from "./portrait.tsx";
import { EarnedStars } from "./stars.tsx";
import { Tokens } from "./tokens.tsx";

const SHOWN_FOR = 4500; // in milliseconds
const CONFETTI = Array.from({ length: 24 }, (_, index) => ["H", "G", "S", "E"][index % 4]);

/** Coming back from a look at the deal does not end it a second time. */
const celebrated = new WeakSet<MatchScreen>();

/** The end of a deal or a match. It lies over the nearest positioned element, and goes by itself or at a tap. */
export const Ending = ({ screen }: { screen: MatchScreen }) =>
  screen.totals.length > 0 ? <Moment screen={screen} /> : null;

function Moment({ screen }: { screen: MatchScreen }) {
  const { art, say } = useKit();
  const [isShown, setShown] = useState(!celebrated.has(screen));
  useEffect(() => void celebrated.add(screen), [screen]);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, []);

  const { totals, cheer, match_over } = screen;
  const winners = totals.filter(({ mood }) => mood === "glad");
  const loser = totals.find(({ face, mood }) => face === "reader" && mood !== "glad");
  if (!isShown || (winners.length === 0 && screen.stars.length === 0)) return null;
  const figures = winners.length + (loser ? 1 : 0);
  const count = ({ points, score }: Result) => (match_over ? score : points);
  return (
    // The prompt and the scoring say all of this in words, and stay.
    <div class="k-ending" data-cheer={flag(cheer)} aria-hidden="true" onClick={() => setShown(false)}>
      {cheer &&
        CONFETTI.map((suit, index) => (
          <img
            key={index}
            class="k-confetti"
            src={art(suit)}
            alt=""
            style={{ "--k-nth": index, "--k-lag": (index * 7) % 11 }}
          />
        ))}
      <div class="k-podium" data-crowded={flag(figures > 3)} style={{ "--k-figures": Math.max(1.7, figures) }}>
        <div class="k-figures">
          {winners.map((winner) => (
            <div key={winner.name} class="k-figure" data-winner="">
              <Crown />
              <Portrait face={winner.face} mood="glad" />
              <strong translate={false}>{winner.face === "reader" ? say("ending.you") : winner.name}</strong>
              <Tokens count={count(winner)} total={match_over} />
            </div>
          ))}
          {loser && (
            <div class="k-figure">
              <img class="k-comfort" src={art("H")} alt="" />
              <Portrait face={loser.face} />
              <strong>{say("ending.you")}</strong>
              {count(loser) > 0 && <Tokens count={count(loser)} total={match_over} />}
            </div>
          )}
        </div>
        <div class="k-farewell">
          <EarnedStars stars={screen.stars} />
          <p>{say(cheer ? "ending.won" : "ending.lost")}</p>
        </div>
      </div>
    </div>
  );
}

const Crown = () => (
  <svg class="k-crown" viewBox="0 0 40 26" aria-hidden="true">
    <path d="M7 24L3 8l10 7 7-11 7 11 10-7-4 16z" />
    <circle cx="3.5" cy="7" r="2.4" />
    <circle cx="20" cy="3.5" r="2.4" />
    <circle cx="36.5" cy="7" r="2.4" />
    <circle cx="20" cy="18" r="2.4" />
  </svg>
);
