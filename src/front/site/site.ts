import { kept } from "../storage/kept.ts";
import { moveOntoShelf } from "../storage/shelf.ts";
import { device } from "../storage/store.ts";
import { guardTaps } from "../ui/taps.ts";
import { fetchPictures, followFaces } from "./faces.ts";
import { downloadFromKeptBook, greetKeeper } from "./offline/keeper.ts";
import { offerKeeping } from "./offline/panel.tsx";
import { showSearch } from "./search.tsx";
import { offerSound } from "./sound.tsx";
import { followSwitch, takeOver } from "./switch.ts";
import { explainTerms } from "./terms.tsx";
import { mountWidgets } from "./widgets.tsx";

// A page that was asleep, or in the browser's memory for Back, has missed what other pages stored.
for (const waking of ["storage", "pageshow", "visibilitychange"]) addEventListener(waking, device.notify);
moveOntoShelf(kept);
const scrollToPlace = takeOver();
guardTaps(document.body);
offerSound();
mountWidgets();
followFaces();
explainTerms();
followSwitch();
showSearch();
greetKeeper();
downloadFromKeptBook();
offerKeeping();
scrollToPlace();
fetchPictures();
