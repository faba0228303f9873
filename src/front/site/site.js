import { courseApps } from "../course/apps.js";
import { ownApps } from "../editor/apps.js";
import { teachingApps } from "../teaching/apps.js";
import { mountApps } from "./apps.js";
import { followFaces } from "./faces.js";
import { startFrame } from "./frame.js";
import { fetchPictures } from "./pictures.js";
import { explainTerms } from "./terms.js";
import { mountWidgets } from "./widgets.js";

explainTerms();
followFaces([...mountWidgets(), ...mountApps({ ...courseApps, ...ownApps, ...teachingApps })]);
startFrame();
fetchPictures();
