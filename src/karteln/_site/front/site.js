import { mountApps } from "./apps.js";
import { courseApps } from "./course/apps.js";
import { followFaces } from "./faces.js";
import { startFrame } from "./frame.js";
import { ownApps } from "./own/apps.js";
import { fetchPictures } from "./pictures.js";
import { teachingApps } from "./teaching/apps.js";
import { explainTerms } from "./terms.js";
import { mountWidgets } from "./widgets.js";

explainTerms();
followFaces([...mountWidgets(), ...mountApps({ ...courseApps, ...ownApps, ...teachingApps })]);
startFrame();
fetchPictures();
