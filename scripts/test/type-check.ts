import { fileURLToPath } from "node:url";
import { exec } from "./exec.ts";

const tsc = fileURLToPath(new URL("../../node_modules/typescript/bin/tsc", import.meta.url));

/** Runs the compiler on the project in `folder`. */
export function typeCheck(folder: URL) {
  return exec([process.execPath, tsc, "-p", fileURLToPath(folder)]);
}
