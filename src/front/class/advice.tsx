import { EngineStatus, engineCanRun } from "../engine/status.tsx";
import type { Question, SetCatalogue } from "../engine/wire.ts";
import { mistakesOf } from "../sets/mistakes.ts";
import { heldQuestion, loadQuestion, needsEngine } from "../sets/questions.ts";
import type { Pupil } from "../storage/classes.ts";
import { Action } from "../ui/buttons.tsx";
import { useStateOf } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { groupsOf } from "./groups.ts";
import type { CommonMistake, SharedAnswer } from "./mistakes.ts";
import type { Column } from "./overview.ts";
import { Names } from "./who.tsx";

export function Mistakes({ mistakes, catalogue }: { mistakes: CommonMistake[]; catalogue: SetCatalogue }) {
  const { say, book } = useKit();
  return (
    <div class="class-part class-mistakes">
      <h3>{say("mistakes")}</h3>
      {mistakes.length === 0 && <p>{say("no-mistakes")}</p>}
      {mistakes.length > 0 && (
        <ol>
          {mistakes.map(({ kind: { key, title, mistake, mend }, by, asked, times, answer }) => (
            <li key={key}>
              <strong>{title}</strong>
              <p>{say("missed-by", { count: by.size, of: asked.size, times })}</p>
              <p>{say("typical", { mistake })}</p>
              {answer && <Answer answer={answer} catalogue={catalogue} />}
              <a href={book + mend.href}>{say(mend.is_deal ? "mend-deal" : "mend-stage", { title: mend.title })}</a>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}

/** The wrong answer that several gave. The engine starts only if she asks for one that the page does not hold. */
function Answer({ answer: { task, mistake, count }, catalogue }: { answer: SharedAnswer; catalogue: SetCatalogue }) {
  const { say, engine } = useKit();
  const [loaded, setLoaded] = useStateOf<Question | "waiting" | "gone">(task.mark);
  const question = loaded ?? heldQuestion(task, catalogue)?.question;
  async function load() {
    setLoaded("waiting");
    setLoaded((await loadQuestion(task, catalogue, engine))?.question ?? "gone");
  }
  if (question === "waiting") return <EngineStatus />;
  if (question === "gone") return <p>{say("answer-gone")}</p>;
  if (!question) return needsEngine(task) && engineCanRun() ? <Action word="show-answer" onClick={load} /> : null;
  const made = mistakesOf(question)[mistake];
  if (!made) return null;
  const {
    option,
    question: { prompt },
  } = made;
  const cards = option?.taps.flatMap((tap) => catalogue.card_names[tap] ?? []).join(", ");
  const given = option?.label || option?.said || cards;
  const word = given ? "same-answer" : "same-place";
  return (
    <blockquote>
      <p>{prompt}</p>
      <p>
        {option ? say(word, { count, answer: given ?? "", reason: option.reason }) : say("stopped-early", { count })}
      </p>
    </blockquote>
  );
}

export function Groups({ columns, children }: { columns: Column[]; children: Pupil[] }) {
  const { say } = useKit();
  const { groups, ...others } = groupsOf(columns, children);
  return (
    <div class="class-part class-groups">
      <h3>{say("groups")}</h3>
      <ul>
        {groups.map(({ column, children, helper }) => (
          <li key={children[0].id} data-group="practise">
            <strong>{say("practise", { skill: column.skill.name })}</strong>
            <Names of={children} />
            {helper && (
              <p>
                <span>{say("helper")}</span> <Names of={[helper]} />
              </p>
            )}
          </li>
        ))}
        {Object.entries(others).map(
          ([name, rest]) =>
            rest.length > 0 && (
              <li key={name} data-group={name}>
                <strong>{say(`group-${name}`)}</strong>
                <Names of={rest} />
              </li>
            ),
        )}
      </ul>
    </div>
  );
}
