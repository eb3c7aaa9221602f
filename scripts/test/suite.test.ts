import { expect, test, vi } from "vitest";
import { countTests, formatTally, runChecks } from "../suite.mjs";

const file = (status, ...tests) => ({
  status,
  assertionResults: tests.map((each) => ({ status: each })),
});

test.each([
  { name: "a clean run", files: [file("passed", "passed")], exit: 0, line: "1 passed, 0 failed" },
  {
    name: "failed and skipped tests",
    files: [file("failed", "failed", "failed", "passed", "skipped")],
    exit: 1,
    line: "1 passed, 2 failed, 1 skipped",
  },
  {
    name: "files that fail to load",
    files: [file("failed"), file("failed")],
    exit: 1,
    line: "0 passed, 2 failed",
  },
  {
    name: "an unhandled error",
    files: [file("passed", "passed")],
    exit: 1,
    line: "1 passed, 1 failed",
  },
  { name: "a run with no report", files: [], exit: 1, line: "0 passed, 1 failed" },
])("the closing line counts $name", ({ files, exit, line }) => {
  expect(formatTally(countTests(files, exit))).toBe(line);
});

test("a failed check is counted and does not stop the next", () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  expect(runChecks({ bad: ["false"], good: ["true"] })).toEqual({
    passed: 1,
    failed: 1,
    skipped: 0,
  });
});
