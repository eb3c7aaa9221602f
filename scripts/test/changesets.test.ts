import { cpSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { root } from "../lib/paths.mjs";
import { members } from "../lib/workspace.mjs";
import { mustRun } from "./exec.ts";
import { scratch } from "./scratch.ts";

test("the pending changesets apply, and a change to one package versions them all", async () => {
  const packages = members("packages");
  const cwd = scratch({
    "package.json": { name: "release", private: true },
    "pnpm-workspace.yaml": "packages:\n  - packages/*\n  - apps/*\n",
    ".changeset/breaking.md": '---\n"@planwright/mux": major\n---\n\nA change.\n',
    ...Object.fromEntries(
      [...packages, ...members("apps")].map(({ folder, manifest }) => [
        join(relative(root, folder), "package.json"),
        { ...manifest, version: "1.0.0" },
      ]),
    ),
  });
  cpSync(join(root, ".changeset"), join(cwd, ".changeset"), { recursive: true });
  await mustRun([join(root, "node_modules", ".bin", "changeset"), "version"], { cwd });
  const versions = members("packages", cwd).map(({ manifest }) => manifest.version);
  expect(versions).toEqual(packages.map(() => "2.0.0"));
});
