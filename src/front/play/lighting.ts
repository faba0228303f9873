import { useLayoutEffect } from "preact/hooks";
import type { MatchScreen } from "../engine/wire.ts";
import { useCell, useOnce, useStateOf } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";

export function useLights(game: string) {
  const { lights } = useKit();
  return useOnce(() => lights(game));
}

/** Whether the cards that may be played are lit. Once she has needed help, they stay so for that turn. */
export function useLighting(screen: MatchScreen, needsHelp: boolean) {
  const [wasHelped = false, setHelped] = useStateOf<boolean>(screen);
  useLayoutEffect(() => (needsHelp ? setHelped(true) : undefined), [needsHelp]);
  return useCell(useLights(screen.game)) || needsHelp || wasHelped;
}
