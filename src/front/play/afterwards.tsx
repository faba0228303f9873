import { Action, Button, Icon } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";

/** Where she can go after a ready game. The reward is the next one. */
export function Afterwards({ onAgain, onOthers }: { onAgain(): void; onOthers?(): void }) {
  const { book, say } = useKit();
  return (
    <>
      <Button class="k-button k-main k-pictured" data-action="again" onClick={onAgain}>
        <Icon name="again" />
        {say("again")}
      </Button>
      {book !== undefined && (
        <a class="k-button k-pictured" data-action="to-map" href={`${book}course/index.html`}>
          <Icon name="map" />
          {say("to-map")}
        </a>
      )}
      {onOthers && <Action word="new-game" onClick={onOthers} />}
    </>
  );
}
