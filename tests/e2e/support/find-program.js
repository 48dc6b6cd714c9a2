// For scripts/test: succeeds if browsers.js finds the program that is named.

import { findProgram } from "./browsers.js";

process.exitCode = findProgram(process.argv[2]) ? 0 : 1;
