import type { Option, Question } from "../engine/wire.ts";

/** A wrong answer to one step of a question. Without an `option`, she stopped before she had found all. */
export interface Mistake {
  question: Question;
  option?: Option;
}

/** In the order in which a result code numbers them: the first step's come first. */
export function mistakesOf(root: Question): Mistake[] {
  const steps = [root];
  for (const { options } of steps) steps.push(...options.flatMap(({ then }) => then ?? []));
  return steps.flatMap((question) => [
    ...(question.all_found ? [{ question }] : []),
    ...question.options.filter(({ right }) => !right).map((option) => ({ question, option })),
  ]);
}
