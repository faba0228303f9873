import { useLayoutEffect, useState } from "preact/hooks";
import { Exercise } from "../course/exercise.tsx";
import { questionSlides } from "../course/slides.ts";
import { EngineStatus } from "../engine/status.tsx";
import type { PaperTask } from "../engine/wire.ts";
import { deckOfSlides } from "../projector/deck.ts";
import { type Loaded, loadQuestion } from "../sets/questions.ts";
import type { SetTask } from "../sets/set.ts";
import { Action, IconButton } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useKit, WithKit } from "../ui/kit.tsx";
import { usePage } from "./frame.tsx";
import { loadPaper } from "./paper.ts";
import { Solution } from "./paper-task.tsx";

/** A button that shows a task as a child will see it. Trying it there gives no star. */
export function Preview({ task, word = "look-at", small }: { task: SetTask; word?: string; small?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  return (
    <>
      {small ? <IconButton word={word} icon="eye" onClick={open} /> : <Action word={word} onClick={open} />}
      {isOpen && <Trial task={task} title={word} onClose={() => setOpen(false)} />}
    </>
  );
}

function Trial({ task, title, onClose }: { task: SetTask; title: string; onClose(): void }) {
  const { say, engine } = useKit();
  const page = usePage();
  const [found, setFound] = useState<[Loaded | undefined, PaperTask | string]>();
  useLayoutEffect(() => {
    Promise.all([loadQuestion(task, page.catalogue, engine), loadPaper(task, page, engine)]).then(setFound);
  }, []);
  const [loaded, paper] = found ?? [];
  return (
    <Dialog title={say(title)} onClose={onClose}>
      {!found && <EngineStatus />}
      {found && !loaded && <p class="k-error">{say("left-out.lost")}</p>}
      {typeof paper === "object" && (
        <details>
          <summary>{say(paper.goes_on ? "first-solution" : "solution")}</summary>
          <Solution task={paper} />
        </details>
      )}
      {loaded && (
        <WithKit names={page.catalogue.card_names} fixed={loaded.kind.fixed_faces}>
          <Exercise
            question={loaded.question}
            title={loaded.title}
            head={
              <>
                <p class="k-heading">{loaded.title}</p>
                {loaded.text && <p>{loaded.text}</p>}
              </>
            }
            intro={loaded.text}
            onward={<Action word="close" main onClick={onClose} />}
            makeDeck={() => deckOfSlides(loaded.title, "", questionSlides(loaded.question, loaded.text))}
            onChange={() => {}}
          />
        </WithKit>
      )}
    </Dialog>
  );
}
