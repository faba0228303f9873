import { downloadFromKeptBook, greetKeeper } from "./offline/keeper.js";
import { offerKeeping } from "./offline/panel.js";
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
