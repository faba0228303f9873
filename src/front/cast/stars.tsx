import { Icon } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";

/** The stars that a game has just earned. */
export function EarnedStars({ stars = [] }: { stars?: string[] }) {
  const { say } = useKit();
  if (stars.length === 0) return null;
  const label = say(stars.length === 1 ? "ending.star" : "ending.stars", { count: stars.length });
  return (
    <span class="k-earned" role="img" aria-label={label}>
      {stars.map((star) => (
        <Icon key={star} name="star" />
      ))}
    </span>
  );
}
