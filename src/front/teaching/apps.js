import { planner } from "./planner.js";

export const teachingApps = { planner };
