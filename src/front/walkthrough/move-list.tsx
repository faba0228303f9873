import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Story } from "../engine/wire.ts";
import { useKit } from "../ui/kit.tsx";

interface ListProps {
  title: string;
  moves: { content: ComponentChildren; title?: string }[];
  current: number;
  open: boolean;
  go(step: number): void;
}

export function MoveList({ title, moves, current, open, go }: ListProps) {
  const fold = useRef<HTMLDetailsElement>(null);
  function showCurrent() {
    const list = fold.current?.open && fold.current.querySelector("ol");
    // Only the list scrolls, never the page.
    if (list) list.scrollTop = (list.children[current] as HTMLElement).offsetTop - list.clientHeight / 2;
  }
  useLayoutEffect(showCurrent, [current]);
  return (
    <details ref={fold} class="k-moves" open={open} onToggle={showCurrent}>
      <summary>{title}</summary>
      <ol start={0}>
        {moves.map((move, step) => (
          <li key={step}>
            <button
              type="button"
              data-step={step}
              title={move.title}
              aria-current={step === current}
              onClick={() => go(step)}
            >
              {move.content}
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function StoryMoves({
  story,
  seat,
  ...rest
}: { story: Story; seat: number | null } & Omit<ListProps, "title" | "moves">) {
  const { say } = useKit();
  const { steps, players } = story;
  // Where most moves have a comment, marking them would say nothing.
  const marksComments = steps.filter(({ commentary }) => commentary).length <= steps.length / 2;
  const moves = steps.map(({ label, mover, commentary }, step) => {
    // A move that is still to come would give away a hidden hand, or the answer to "What would you do?".
    const isSecret = step > rest.current && (seat !== null || steps[step - 1].pause);
    return {
      content: isSecret ? say("unseen-move", { name: players[mover ?? 0] }) : label,
      title: marksComments && commentary ? say("commented") : undefined,
    };
  });
  return <MoveList title={say("moves")} moves={moves} {...rest} />;
}
