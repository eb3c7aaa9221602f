import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, describe, expect, test } from "vitest";
import { commands } from "../lib/commands.mjs";
import { root } from "../lib/paths.mjs";
import { entryPoints, members, readManifest, SCOPE, withDependencies } from "../lib/workspace.mjs";
import { packTarball } from "../package/tarballs.ts";
import {
  emptyProject,
  expectProviderApplies,
  expectUsable,
  node20,
  readFixture,
  typeCheck,
  userEnv,
} from "./consumer.ts";
import { mustRun } from "./exec.ts";
import { scratch, writeFiles } from "./scratch.ts";

const packages = members("packages");
const tarballs = {};

beforeAll(async () => {
  // `npm test` has built already, and other tests are reading that output.
  if (!process.env.PLANWRIGHT_BUILT) await mustRun(commands.buildPackages, { cwd: root });
  const folder = scratch();
  for (const member of packages) tarballs[member.manifest.name] = packTarball(member, folder);
});

// Both follow docs/install.md.
const installers = {
  async npm(names) {
    const cwd = scratch({ "package.json": emptyProject });
    await mustRun(["npm", "install", ...names.map((name) => tarballs[name])], {
      cwd,
      env: userEnv,
    });
    return cwd;
  },
  async pnpm(names, direct = names.slice(-1)) {
    const overrides = Object.fromEntries(names.map((name) => [name, `file:${tarballs[name]}`]));
    const cwd = scratch({ "package.json": emptyProject, "pnpm-workspace.yaml": { overrides } });
    await mustRun(["pnpm", "add", "--prefer-offline", ...direct.map((name) => tarballs[name])], {
      cwd,
      env: userEnv,
    });
    return cwd;
  },
};

describe.each(packages)("$id", (member) => {
  const { manifest } = member;

  test.each(["npm", "pnpm"])("installs with %s from its own layers' tarballs", async (manager) => {
    const layers = withDependencies([member]).map((each) => each.manifest.name);
    const project = await installers[manager](layers);
    await expectUsable(
      project,
      entryPoints(member).map((entry) => entry.specifier),
    );
    const files = readdirSync(join(project, "node_modules", manifest.name));
    expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
    for (const command of Object.keys(manifest.bin ?? {})) {
      const bin = join(project, "node_modules", ".bin", command);
      expect(await mustRun([bin, "--help"], { cwd: project, env: userEnv })).toContain(command);
    }
  });

  test("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(tarballs[manifest.name])).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("passes attw", async () => {
    const tarball = readFileSync(tarballs[manifest.name]);
    const { types, problems } = await checkPackage(createPackageFromTarballData(tarball));
    // As attw's "esm-only" profile does.
    const commonJs = ["node10", "node16-cjs"];
    expect(types).toEqual({ kind: "included" });
    expect(problems.filter((problem) => !commonJs.includes(problem.resolutionKind))).toEqual([]);
  });
});

test("a provider that sees only its direct dependencies builds and applies", async () => {
  const direct = ["@planwright/provider", "@planwright/testing", "@planwright/cli"];
  await expectProviderApplies(await installers.pnpm(Object.keys(tarballs), direct), SCOPE);
});

test("two installed copies of types work together", async () => {
  const project = await installers.npm(["@planwright/types"]);
  const first = join(project, "node_modules", "@planwright", "types");
  const second = join(project, "node_modules", "second");
  cpSync(first, second, { recursive: true });
  // TypeScript treats copies of one name and version as one package.
  writeFiles(second, { "package.json": { ...readManifest(first), version: "99.0.0" } });
  await typeCheck(project, readFixture("two-copies.ts"));
  expect(await mustRun([node20, "use.js"], { cwd: project })).toBe("the copies agree\n");
});
