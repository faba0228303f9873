import { Icon } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";

export const Star = ({ missing }: { missing?: boolean }) => (
  <Icon name="star" class="k-star" data-missing={flag(missing)} />
);

export const Tally = ({ stars, all }: { stars: number; all: number }) => (
  <span class="k-tally">
    <Star />
    {useKit().say("stars", { stars, all })}
  </span>
);

export function Pictures({ of, class: style }: { of: string[]; class: string }) {
  const { art } = useKit();
  return (
    <span class={style}>
      {of.map((subject) => (
        <img key={subject} src={art(subject)} alt="" />
      ))}
    </span>
  );
}

/** A path as stepping stones, each a link to its stage. */
export function Trail({ stones }: { stones: { href: string; title: string; done: boolean; current?: boolean }[] }) {
  const { say } = useKit();
  return (
    <ol class="k-trail">
      {stones.map(({ href, title, done, current }, index) => (
        <li key={href}>
          <a
            href={href}
            title={title}
            aria-label={say(done ? "stone-done" : "stone", { number: index + 1, title })}
            aria-current={current ? "step" : undefined}
            data-done={flag(done)}
          >
            {done ? <Star /> : index + 1}
          </a>
        </li>
      ))}
    </ol>
  );
}
