import { Action } from "../ui/buttons.tsx";
import { useCell } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";

/** From a USB stick the engine cannot run, so nothing that needs it is offered in passing. */
export const engineCanRun = () => location.protocol !== "file:";

/** How the engine's start is going, or why it has stopped. */
export function EngineStatus() {
  const { engine, say } = useKit();
  const { progress, failed } = useCell(engine.status);
  return (
    <div class="k-status" role="status">
      {failed && <p>{say(`failed-${failed}`)}</p>}
      {failed === "framed" && (
        <a class="k-button k-main" href={location.href} target="_blank" rel="noopener">
          {say("own-tab")}
        </a>
      )}
      {failed && <Action word="retry" main={failed !== "framed"} onClick={engine.retry} />}
      {progress !== undefined && <span>{say(progress < 1 ? "loading" : "starting")}</span>}
      {progress !== undefined && <progress max={1} value={progress * 0.9} aria-label={say("loading")} />}
    </div>
  );
}
