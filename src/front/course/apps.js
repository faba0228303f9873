import { showOverview } from "./overview.js";
import { showPath, showTryIt } from "./path.js";
import { showTrainer } from "./trainer.js";

export const courseApps = { path: showPath, stage: showTryIt, paths: showOverview, trainer: showTrainer };
