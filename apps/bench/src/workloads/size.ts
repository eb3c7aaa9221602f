import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Workload } from "../measurement.ts";
import { summarize } from "../stats.ts";
import { buildSubjects } from "../subjects.ts";

export const size: Workload = async () => {
  const sizes = (await buildSubjects("bench"))
    .filter(({ name }) => name !== "node")
    .map(({ name, path }) => {
      const isRelease = name === "machine" || name === "bytecode";
      const executable = isRelease ? join(dirname(path), "provider.bin") : path;
      return [name, summarize([statSync(executable).size / 1e6])];
    });
  return [{ id: "size", label: "Executable size", unit: "MB", results: Object.fromEntries(sizes) }];
};
