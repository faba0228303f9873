// The script of most pages.

import { start } from "./start.ts";

start({});
