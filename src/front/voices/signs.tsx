// Paths on a grid of 24 by 24.
const SIGNS = {
  record: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  stop: "M6 6h12v12H6z",
  hear: "M8 5l11 7-11 7z",
  tick: "M5 13l5 5 9-11",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

export const Sign = ({ name }: { name: keyof typeof SIGNS }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true" data-sign={name}>
    <path d={SIGNS[name]} />
  </svg>
);
