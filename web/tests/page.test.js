// The page, in Chromium and in Firefox. One process runs them all, so that each browser starts once.

import "./page/play.js";
import "./page/setup.js";
import "./page/solve.js";
import "./page/looks.js";
