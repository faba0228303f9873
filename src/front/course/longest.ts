import type { Question } from "../engine/wire.ts";

/** The longest prompt and message that a task can come to show. With room kept for them, the table stays put. */
export function longestWords(first: Question) {
  const longest = { prompt: "", message: "" };
  function meet(part: keyof typeof longest, ...texts: (string | undefined)[]) {
    for (const text of texts) if (text && text.length > longest[part].length) longest[part] = text;
  }
  // Branches of a deal share their questions.
  const questions = new Set([first]);
  for (const { prompt, hint, all_found, options } of questions) {
    meet("prompt", prompt);
    meet("message", hint, all_found);
    for (const { reason, missed, playout, then } of options) {
      meet("prompt", ...playout.map((scene) => scene.prompt));
      meet("message", reason, missed, ...playout.map((scene) => scene.text));
      if (then) questions.add(then);
    }
  }
  return longest;
}
