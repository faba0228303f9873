import { useLayoutEffect, useState } from "preact/hooks";
import { titleOf } from "../editor/draft.ts";
import type { Answer } from "../engine/line.ts";
import { EngineStatus } from "../engine/status.tsx";
import type { Askable, OpenedDeal } from "../engine/wire.ts";
import { positionTask } from "../sets/questions.ts";
import { kept } from "../storage/kept.ts";
import { onShelf } from "../storage/shelf.ts";
import { Felt } from "../table/felt.tsx";
import { largestHandOn } from "../table/plan/needs.ts";
import { BookLink, IconButton } from "../ui/buttons.tsx";
import { useKit, WithKit } from "../ui/kit.tsx";
import { Alert } from "../ui/shell.tsx";
import { dayOf } from "./frame.tsx";
import { Add, type Picking, TaskRow } from "./task-row.tsx";

/** The engine's answer for `about`, and nothing while that is on its way. */
function useAnswer<Value>(about: unknown, ask: () => Promise<Answer<Value>> | undefined) {
  const [heard, hear] = useState<{ about: unknown; answer: Answer<Value> }>();
  useLayoutEffect(() => {
    let isWanted = true;
    ask()?.then((answer) => isWanted && hear({ about, answer }));
    return () => {
      isWanted = false;
    };
  }, [about]);
  return heard && heard.about === about ? heard.answer : undefined;
}

/** A position from one of the deals on her shelf. */
export function FromShelf(picking: Picking) {
  const { say, lang, engine } = useKit();
  const deals = onShelf(kept, "deal");
  const [id, setId] = useState(deals[0]?.id);
  const draft = deals.find((deal) => deal.id === id)?.draft;
  const shared = useAnswer(id, () => draft && engine.ask("editor/share", { draft }));
  const link = shared?.value && "fragment" in shared.value ? shared.value.fragment : undefined;
  return (
    <>
      {deals.length === 0 ? (
        <p>{say("no-deals")}</p>
      ) : (
        <label class="own-field">
          <span>{say("which-deal")}</span>
          <select value={id} onChange={({ currentTarget }) => setId(currentTarget.value)}>
            {deals.map(({ id, draft, changed }) => (
              <option key={id} value={id}>
                {titleOf(draft, lang) || draft.names.slice(0, draft.players).join(", ")} · {dayOf(changed, lang)}
              </option>
            ))}
          </select>
        </label>
      )}
      {draft && !shared && <EngineStatus />}
      <Alert text={shared && !link ? `${say("deal-unready")} ${shared.error ?? ""}` : undefined} />
      {link && <Position key={link} link={link} firstStep={0} {...picking} />}
      <BookLink page={draft ? `own/record.html#shelf=${id}` : "own/record.html"} word="to-editor" />
    </>
  );
}

/** Steps through a deal, and offers the questions that have a clear answer at each step. */
export function Position({ link, firstStep, ...picking }: Picking & { link: string; firstStep: number }) {
  const { engine } = useKit();
  const opened = useAnswer(link, () => engine.ask("editor/open-link", { link }));
  if (!opened) return <EngineStatus />;
  return opened.value ? (
    <Steps deal={opened.value} firstStep={firstStep} {...picking} />
  ) : (
    <Alert text={opened.error} />
  );
}

function Steps({ deal: { story, parcel }, firstStep, ...picking }: Picking & { deal: OpenedDeal; firstStep: number }) {
  const { say, engine } = useKit();
  const last = story.steps.length - 1;
  const [step, setStep] = useState(Math.min(firstStep, last));
  const found = useAnswer(step, () => engine.ask("course/askable", { record: parcel.text, step }));
  const { table } = story.steps[step].frames[0];
  const onTurn = table.seats.findIndex((seat) => seat.on_turn);

  function drawQuestion(askable: Askable) {
    const task = positionTask(askable);
    return (
      <TaskRow key={`${step} ${task.kind} ${askable.about}`} task={task} about={askable.asked.question.prompt}>
        <Add tasks={[task]} {...picking} />
      </TaskRow>
    );
  }
  return (
    <div class="setting-position">
      <div class="setting-steps">
        <IconButton word="back" icon="back" off={step === 0} onClick={() => setStep(step - 1)} />
        <select
          aria-label={say("which-step")}
          value={step}
          onChange={({ currentTarget }) => setStep(Number(currentTarget.value))}
        >
          {story.steps.map(({ label }, index) => (
            <option key={index} value={index}>
              {index > 0 ? `${index}. ${label}` : label}
            </option>
          ))}
        </select>
        <IconButton word="next" icon="next" data-action="next" off={step === last} onClick={() => setStep(step + 1)} />
      </div>
      <div class="karteln setting-table">
        <WithKit names={story.card_names} own={story.faces}>
          <Felt
            game={story.game}
            table={table}
            nearest={0}
            largestHand={largestHandOn([story.steps[0].frames[0].table, table])}
            seating={{ open: true, even: true }}
          />
        </WithKit>
      </div>
      <h3>{onTurn < 0 ? say("askable") : say("askable-of", { name: table.seats[onTurn].name })}</h3>
      <p role="status">{found ? (found.error ?? (found.value?.length ? "" : say("not-askable"))) : say("seeking")}</p>
      {!found && <EngineStatus />}
      <ul class="setting-rows">{found?.value?.map(drawQuestion)}</ul>
    </div>
  );
}
