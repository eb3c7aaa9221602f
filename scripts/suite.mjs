import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./lib/commands.mjs";

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */
/** @typedef {{ status: string, assertionResults: { status: string }[] }} FileResult */

/**
 * Runs every check, whatever the earlier ones gave, and counts each as one test.
 *
 * @param {Record<string, string[]>} checks
 * @returns {Tally}
 */
export function runChecks(checks) {
  const failed = Object.entries(checks).filter(([name, command]) => {
    console.log(`\n== ${name}`);
    const status = run(command);
    console.log(`== ${name}: ${status === 0 ? "ok" : "FAILED"}`);
    return status !== 0;
  }).length;
  return { passed: Object.keys(checks).length - failed, failed, skipped: 0 };
}

/**
 * Runs vitest on a built checkout and adds its results to `before`.
 *
 * @param {string[]} args @param {Tally} before
 * @returns {Tally}
 */
export function runVitest(args, before) {
  const folder = mkdtempSync(join(tmpdir(), "planwright-results-"));
  const report = join(folder, "vitest.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const env = { ...process.env, PLANWRIGHT_BUILT: "1" };
  const status = run(["pnpm", "exec", "vitest", "run", ...reporters, ...args], { env });
  const files = existsSync(report) ? JSON.parse(readFileSync(report, "utf8")).testResults : [];
  rmSync(folder, { recursive: true });
  const tests = countTests(files, status);
  if (before.failed > 0) console.log(`${before.failed} of the checks before the tests FAILED.`);
  return {
    passed: before.passed + tests.passed,
    failed: before.failed + tests.failed,
    skipped: before.skipped + tests.skipped,
  };
}

/**
 * Counts vitest's results. A file that fails outside any test, as in an import or a hook, counts as
 * one failure, and so does a run that fails outside any file.
 *
 * @param {FileResult[]} files @param {number} exitStatus
 * @returns {Tally}
 */
export function countTests(files, exitStatus) {
  const tally = { passed: 0, failed: 0, skipped: 0 };
  for (const { status, assertionResults } of files) {
    const passed = assertionResults.filter((test) => test.status === "passed").length;
    const failed = assertionResults.filter((test) => test.status === "failed").length;
    tally.passed += passed;
    tally.failed += Math.max(failed, status === "failed" ? 1 : 0);
    tally.skipped += assertionResults.length - passed - failed;
  }
  return { ...tally, failed: Math.max(tally.failed, exitStatus === 0 ? 0 : 1) };
}

/** @param {Tally} tally */
export function formatTally({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
