import { downloadFromKeptBook, greetKeeper } from "./offline/keeper.ts";
import { offerKeeping } from "./offline/panel.tsx";
import { showSearch } from "./search.tsx";
import { followSwitch } from "./switch.js";

/** Starts all that belongs to the theme, and not to a widget. */
export function startFrame() {
  followSwitch();
  showSearch();
  greetKeeper();
  downloadFromKeptBook();
  offerKeeping();
}
