// Times the package beside the native library. Run it after `npm run build`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { distance, distances, init, scramble, toGrid } from "./package/index.js";
