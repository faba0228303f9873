import type { ComponentProps } from "preact";
import { useKit } from "./kit.tsx";

// Paths on a grid of 24 by 24.
const ICONS = {
  first: "M7 5v14M18 5l-7 7 7 7",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M17 5v14M6 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0z",
  screen: "M3 5h18v11H3zM12 16v4M8 20h8",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM15 15h.1M20 20h.1",
  home: "M3 12l9-8 9 8M6 10v10h4v-6h4v6h4V10",
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  plus: "M12 4v16M4 12h16",
  minus: "M4 12h16",
  pause: "M8 5v14M16 5v14",
  level: "M5 9h14M5 15h14",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  again: "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5",
  play: "M8 5l11 7-11 7z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  letter: "M2 5h20v14H2zM2 5l10 8 10-8",
  tick: "M4 13l5 5L20 7",
  star: "M12 2l3.1 6.4 6.9 1-5 5 1.2 7-6.2-3.3-6.2 3.3L7 14.4 2 9.4l6.9-1z",
};
export type IconName = keyof typeof ICONS;

export const Icon = ({ name, ...rest }: { name: IconName; class?: string }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true" data-icon={name} {...rest}>
    <path d={ICONS[name]} />
  </svg>
);

type Props = Omit<ComponentProps<"button">, "onClick" | "class"> & {
  onClick: () => void;
  class?: string;
  main?: boolean;
  /** A button that is really disabled would drop the keyboard's focus. */
  off?: boolean;
};

export function Button({ onClick, main, off, class: style = main ? "k-button k-main" : "k-button", ...rest }: Props) {
  return <button {...rest} type="button" class={style} aria-disabled={off} onClick={() => off || onClick()} />;
}

/** `word` is the key of its label. */
export function Action({ word, icon, ...rest }: Props & { word: string; icon?: IconName }) {
  return (
    <Button data-action={word} {...rest}>
      {icon && <Icon name={icon} />}
      {useKit().say(word)}
    </Button>
  );
}

export function IconButton({ word, icon, children, ...rest }: Props & { word: string; icon: IconName }) {
  const label = useKit().say(word);
  return (
    <Button aria-label={label} title={label} {...rest}>
      {children}
      <Icon name={icon} />
    </Button>
  );
}

export const MenuButton = ({ onClick }: { onClick(): void }) => (
  <IconButton data-action="menu" class="" word="menu" icon="menu" aria-haspopup="dialog" onClick={onClick} />
);

/** A link into the book, where there is one. */
export function BookLink({ page, word }: { page: string; word: string }) {
  const { book, say } = useKit();
  return book === undefined ? null : <a href={book + page}>{say(word)}</a>;
}

export function Way({ href, word, main }: { href: string; word: string; main?: boolean }) {
  return (
    <a class={main ? "k-button k-main" : "k-button"} data-action={word} href={href}>
      {useKit().say(word)}
    </a>
  );
}
