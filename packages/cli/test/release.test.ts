import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mustRun } from "../../../scripts/test/exec.ts";
import { findGlibc, glibcNotice, LIBRARIES } from "../src/commands/release/glibc.ts";
import { providerEntries } from "../src/commands/release/launcher.ts";
import { writeFiles } from "../src/files.ts";
import { hostTarget } from "../src/toolchain/targets.ts";
import {
  bareProvider,
  keyRing,
  packageDirectory,
  planwright,
  project,
  temporaryDirectory,
} from "./support.ts";
import { workflowOf } from "./workflow.ts";

const files = { "src/main.ts": bareProvider(), "vendor/child": "the child", LICENSE: "Terms." };

test("a zip holds the extra executables, and no file of an earlier run stays", async () => {
  const prefix = "terraform-provider-acme_2.0.0-rc.1_";
  const directory = await project(
    { ...files, [`out/${prefix}plan9_386.zip`]: "", "out/unrelated.zip": "" },
    { name: "acme", aot: false, executables: { old: { [hostTarget()]: "vendor/child" } } },
  );
  const args = ["release", "--target=host", "--version=v2.0.0-rc.1", "--out=out"];
  const result = await planwright(directory, args, await keyRing("ed25519"));
  expect(result).toEqual({ code: 0, output: expect.stringContaining("only RSA and DSA keys") });

  const zip = `${hostTarget()}.zip`;
  const assets = ["SHA256SUMS", "SHA256SUMS.sig", zip, "manifest.json", "schema.json"];
  expect((await readdir(join(directory, "out"))).sort()).toEqual(
    [...assets.map((suffix) => prefix + suffix), "unrelated.zip"].sort(),
  );
  const stdout = await mustRun(["unzip", "-Z", join(directory, "out", prefix + zip)]);
  const modes = [...stdout.matchAll(/^(-\S+).* (\S+)$/gm)].map(([, mode, name]) => [name, mode]);
  expect(Object.fromEntries(modes)).toMatchObject({
    "terraform-provider-acme_v2.0.0-rc.1": "-rwxr-xr-x",
    "provider.bin": "-rwxr-xr-x",
    old: "-rwxr-xr-x",
    LICENSE: "-rw-r--r--",
  });
  expect(existsSync(join(directory, "released"))).toBe(false);
});

const glibcFiles = (minor) =>
  ["ld-linux-aarch64.so.1", ...LIBRARIES].map((name) => [
    name,
    `\0GNU C Library (Acme 2.${minor}-1) stable release version 2.${minor}.\n`,
  ]);

test("glibc comes from a named folder, if it is new enough", async () => {
  const folder = await temporaryDirectory();
  await writeFiles(folder, glibcFiles(34));
  const found = await findGlibc(["linux_arm64", "darwin_arm64"], [folder]);
  expect([...found.keys()]).toEqual(["linux_arm64"]);
  expect(await glibcNotice(found.get("linux_arm64"))).toMatch(/\(Acme 2.34-1\).*LESSER GENERAL/s);
  await writeFiles(folder, glibcFiles(33));
  await expect(findGlibc(["linux_arm64"], [folder])).rejects.toThrow("2.34 or later");
});

test.each([
  { target: "linux_arm64", names: ["it"] },
  { target: "windows_amd64", names: ["it"] },
  { target: "darwin_arm64", names: ["it", "provider.bin"] },
])("with no glibc, the $target zip holds $names", async ({ target, names }) => {
  const provider = { name: "it", executable: "built", target, glibc: undefined };
  const entries = await providerEntries(provider, await temporaryDirectory());
  expect(entries.map(({ name }) => name)).toEqual(names);
});

test("a release that cannot be signed fails before it builds", async () => {
  const directory = await project(files);
  const keys = await keyRing("ed25519");
  for (const [args, env, code, message] of [
    [[], { GPG_FINGERPRINT: "" }, 2, "There is no key to sign with"],
    [["--glibc=src"], keys, 2, "--glibc src must hold glibc 2.34 or later"],
    [["--version=1.0"], keys, 2, `"1.0" is not a semantic version`],
    [[], { ...keys, PATH: "" }, 1, "gpg was not found. Install GnuPG"],
    [["--key=other@example.com"], keys, 1, "No secret key"],
    [[], { ...keys, GPG_PASSPHRASE: "hunter2" }, 1, "Bad passphrase"],
  ]) {
    const result = await planwright(directory, ["release", "--target=host", ...args], env);
    expect(result).toEqual({ code, output: expect.stringContaining(message) });
    expect(result.output).not.toMatch(/Reading the schema|hunter2|GNUPG:/);
  }
});

test.each([
  { tag: "v1.10.1", against: "downloads v1.10.0_schema.json\n" },
  { tag: "v1.9.1", against: "downloads v1.9.0_schema.json\n" },
  { tag: "v2.0.0", against: "downloads v1.10.0_schema.json\n" },
  { tag: "v2.1.0-rc.1", against: "downloads v2.0.0_schema.json\n" },
  { tag: "v1.0.0", against: "" },
])("the workflow holds $tag against the highest release below it", async ({ tag, against }) => {
  const template = join(packageDirectory, "template");
  const step = await workflowOf(template, process.env, "github/workflows/release.yml");
  const variables = { GITHUB_REF_NAME: tag, RELEASES: "v2.0.0 v1.9.0 nightly v1.10.0" };
  const withoutCheck = (run) => run.replace(/^npx .*/m, "");
  expect(await step("Compare with the last release", variables, withoutCheck)).toBe(against);
});
