// Which of a set's tasks go onto its worksheet. The engine has worded each, and knows its key.

import type { Engine } from "../engine/line.ts";
import type { PaperTask, SettingPage } from "../engine/wire.ts";
import { heldQuestion, kindOf } from "../sets/questions.ts";
import type { SetTask } from "../sets/set.ts";

/** Why a task is not on the sheet. */
export type LeftOut = "screen" | "lost" | "tells";

export const fitsOnPaper = (task: SetTask, page: SettingPage) => !page.screen_only.includes(task.kind);

export async function loadPaper(task: SetTask, page: SettingPage, engine: Engine): Promise<PaperTask | LeftOut> {
  if (!kindOf(task, page.catalogue)) return "lost";
  if (!fitsOnPaper(task, page)) return "screen";
  if (task.from === "book") return heldQuestion(task, page.catalogue) ? page.on_paper[task.name] : "lost";
  const { value } = await (task.from === "fresh"
    ? engine.ask("course/fresh-paper", { kind: task.kind, seed: task.seed })
    : engine.ask("course/position-paper", { kind: task.kind, record: task.record, about: task.about }));
  return value?.mark === task.mark ? value : "lost";
}

/** A later moment of a deal shows what was played at an earlier one, so only the earliest stays. */
export function withoutTelling(papers: (PaperTask | LeftOut)[]) {
  const tasks = papers.filter((paper) => typeof paper === "object");
  const tells = ({ deal, step }: PaperTask) => deal && tasks.some((other) => other.deal === deal && other.step < step);
  return papers.map((paper) => (typeof paper === "object" && tells(paper) ? "tells" : paper));
}
