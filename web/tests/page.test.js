// The page, in Chromium and in Firefox. One process runs them all, so that each browser starts once.

import "./page/play.js";
import "./page/entry.js";
import "./page/setup.js";
import "./page/follow.js";
import "./page/grade.js";
import "./page/search.js";
import "./page/looks.js";
