import type { Question } from "../engine/wire.ts";
import { useKit } from "../ui/kit.tsx";

/** A task's record has a name for the player whose cards she holds. She reads her own in its place. */
export function withHerName(question: Question, name: string): Question {
  const standIn = question.table.seats.find(({ face }) => face === "reader")?.name;
  if (!standIn || standIn === name) return question;
  // Equal parts are one object, and have to stay so: a whole deal has very many branches.
  const copies = new Map<object, unknown>();
  function renamed(part: unknown): unknown {
    if (typeof part === "string") return part.replaceAll(standIn as string, name);
    if (typeof part !== "object" || part === null) return part;
    if (!copies.has(part)) {
      const entries = Object.entries(part).map(([key, value]) => [key, renamed(value)]);
      // Some of a task's later tables are drawn without knowing which seat is hers.
      if ("face" in part && "name" in part && part.name === standIn) entries.push(["face", "reader"]);
      copies.set(part, Array.isArray(part) ? entries.map(([, value]) => value) : Object.fromEntries(entries));
    }
    return copies.get(part);
  }
  return renamed(question) as Question;
}

export function useHerName() {
  const { say, animal } = useKit();
  return (question: Question) => withHerName(question, say(`animal.${animal.get()}`));
}
