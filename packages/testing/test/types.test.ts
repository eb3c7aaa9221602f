import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

test("configurations and results are typed by their definitions", () => {
  const tsc = fileURLToPath(new URL("../../../node_modules/typescript/bin/tsc", import.meta.url));
  const cwd = fileURLToPath(new URL("types", import.meta.url));
  const { stdout, status } = spawnSync(process.execPath, [tsc, "-p", "."], {
    cwd,
    encoding: "utf8",
  });
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 });
});
