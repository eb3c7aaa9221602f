import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mustRun } from "../../../scripts/test/exec.ts";
import { hostTarget } from "../src/toolchain/targets.ts";
import { bareProvider, keyRing, planwright, project } from "./support.ts";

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
  expect(stdout.match(/^-\S+|\S+$(?<=rc\.1|old|LICENSE)/gm)).toEqual([
    ...["-rwxr-xr-x", "terraform-provider-acme_v2.0.0-rc.1"],
    ...["-rwxr-xr-x", "old", "-rw-r--r--", "LICENSE"],
  ]);
  expect(existsSync(join(directory, "released"))).toBe(false);
});

test("a release that cannot be signed fails before it builds", async () => {
  const directory = await project(files);
  const keys = await keyRing("ed25519");
  for (const [args, env, code, message] of [
    [[], { GPG_FINGERPRINT: "" }, 2, "There is no key to sign with"],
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
