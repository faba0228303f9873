import { followFaces } from "./faces.js";
import { explainTerms } from "./terms.js";
import { mountWidgets } from "./widgets.js";

explainTerms();
followFaces(mountWidgets());
