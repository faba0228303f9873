// The loudspeakers of the views that have more to read than one text.

import { useRef } from "preact/hooks";
import type { Attempt } from "../course/attempt.ts";
import type { MatchScreen } from "../engine/wire.ts";
import { useKit } from "../ui/kit.tsx";
import type { Dialect } from "./phrases.ts";
import { ReadAloud } from "./read-aloud.tsx";
import { matchLines, matchNews, questionLines } from "./scripts.ts";
import { useWinSound } from "./table-sound.ts";

interface TaskProps {
  attempt: Attempt;
  /** The prompt on show. */
  asked: string;
  intro?: string;
  cue?: Dialect;
}

export function ReadTask({ attempt, asked, intro, cue }: TaskProps) {
  const { question, message } = attempt;
  const { say } = useKit();
  const text = [intro, asked === question.prompt ? questionLines(question, say, cue) : asked];
  return <ReadAloud text={text} unasked={!message.text && text} />;
}

/** The verdict or hint. A question that follows from an answer is read after that answer's verdict. */
export function ReadMessage({ attempt: { question, message, tried, solved } }: { attempt: Attempt }) {
  const { say } = useKit();
  useWinSound(solved);
  const verdict = (message.tone === "right" || message.tone === "wrong") && say(`spoken-${message.tone}`);
  const leadsOn = tried.length === 0 && (message.tone === "right" || message.tone === "");
  const text = message.text && [verdict, message.text, leadsOn && questionLines(question, say)];
  return <ReadAloud text={text} occasion={message} />;
}

/** `aside` is a hint or an error, which takes the place of the news. Rivals hear only the news. */
export function ReadMatch({ screen, aside }: { screen: MatchScreen; aside?: string }) {
  const { say, isOverheard } = useKit();
  const shown = useRef<[before?: MatchScreen, now?: MatchScreen]>([]);
  if (shown.current[1] !== screen) shown.current = [shown.current[1], screen];
  useWinSound(screen.cheer);
  if (aside && !isOverheard) return <ReadAloud text={aside} unasked={aside !== say("thinking") && aside} />;
  return <ReadAloud text={matchLines(screen)} unasked={matchNews(screen, shown.current[0])} isPublic />;
}
