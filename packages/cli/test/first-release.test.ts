import { cp, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { createWorkspace } from "@planwright/testing";
import { expect, onTestFinished, test } from "vitest";
import { commands } from "../../../scripts/lib/commands.mjs";
import { root } from "../../../scripts/lib/paths.mjs";
import { node20, userEnv } from "../../../scripts/test/consumer.ts";
import { mustRun } from "../../../scripts/test/exec.ts";
import { hostTarget } from "../src/toolchain/targets.ts";
import { startApi } from "../template/test/api.ts";
import { keyRing, packageDirectory, temporaryDirectory } from "./support.ts";
import { workflowOf } from "./workflow.ts";

const SYSTEM_LIBRARY =
  /^(linux-vdso|\/lib.*\/ld-linux.*|libc|libm|libdl|libpthread)\.so|^\/usr\/lib\//;

test("from an empty folder, on Node.js 20, to a release that installs without Node.js", async () => {
  // `npm test` has built already, and other tests are reading that output.
  if (!process.env.PLANWRIGHT_BUILT) await mustRun(commands.buildPackages, { cwd: root });
  const home = await temporaryDirectory();
  const project = join(home, "terraform-provider-acme");
  const env = { ...userEnv, ...(await keyRing("rsa2048")) };
  const author = (...words) => mustRun(words, { cwd: project, env });
  const planwright = (...words) => author(join(project, "node_modules/.bin/planwright"), ...words);

  await mustRun([node20, join(packageDirectory, "bin.js"), "init", project], { cwd: home, env });
  expect(await readFile(join(project, "package.json"), "utf8")).not.toContain(root);
  const step = await workflowOf(project, env);
  expect(await step("npm test")).toMatch(/pass 2\b/);
  await step("npx planwright docs --check");
  expect(await step("Compare with the last release")).toContain("no release to compare it with");
  // `npm test` ran machine code. Users on the other five targets get bytecode, so this does too.
  await author("npm", "pkg", "set", "--json", "planwright.aot=false");
  const unlock = ["--batch", "--pinentry-mode=loopback", "--passphrase=secret"];
  const GPG_PRIVATE_KEY = await author("gpg", ...unlock, "--armor", "--export-secret-keys");
  await step("Build and sign", { GPG_PRIVATE_KEY }, (run) => `${run.trim()} --target=host`);
  expect(await step("Start the provider", { TARGET: hostTarget() })).toContain("Installed");
  expect(await planwright("check")).toContain("Nothing breaks for users of acme 0.1.0");

  // This copy of the command came from tarballs.
  await planwright("init", "--no-install", join(home, "second"));
  expect(await readdir(join(home, "second/vendor"))).toEqual(
    await readdir(join(project, "vendor")),
  );

  const release = { cwd: join(project, "dist/assets"), env };
  const asset = (suffix) => `terraform-provider-acme_0.1.0_${suffix}`;
  const zip = asset(`${hostTarget()}.zip`);
  await mustRun(["gpg", "--verify", asset("SHA256SUMS.sig"), asset("SHA256SUMS")], release);
  expect(await mustRun(["shasum", "--check", asset("SHA256SUMS")], release)).toBe(
    `${zip}: OK\n${asset("manifest.json")}: OK\n`,
  );
  expect(JSON.parse(await readFile(join(release.cwd, asset("manifest.json")), "utf8"))).toEqual({
    version: 1,
    metadata: { protocol_versions: ["6.0"] },
  });

  const mirror = join(home, "mirror");
  await cp(join(release.cwd, zip), join(mirror, "example.com/acme/acme", zip));
  const example = (path) => readFile(join(project, "examples", path), "utf8");
  const { endpoint } = await startApi();
  const files = {
    "provider.tf": (await example("provider/provider.tf")).replace(/https:[^"]+/, endpoint),
    "main.tf": await example("resources/acme_note/resource.tf"),
    // The provider could not listen with this setting.
    ".env": "PLUGIN_UNIX_SOCKET_DIR=/no/such/directory\n",
    "bunfig.toml": `preload = ["./preload.js"]\n`,
    "preload.js": "process.exit(9);\n",
  };
  await rm(project, { recursive: true });

  for (const cli of ["terraform", "tofu"]) {
    const user = await createWorkspace({ cli, providers: {}, mirror, env: { PATH: "" } });
    onTestFinished(() => user.dispose());
    await user.write(files);
    expect((await user.run(["init", "-no-color"])).output).toContain(
      "Installed example.com/acme/acme v0.1.0",
    );
    expect((await user.apply()).output).toContain("1 added");
    expect((await user.plan()).empty).toBe(true);

    const installed = `.terraform/providers/example.com/acme/acme/0.1.0/${hostTarget()}`;
    const libraries = await librariesOf(join(user.directory, installed, "provider.bin"));
    expect(libraries).not.toEqual([]);
    expect(libraries.filter((name) => !SYSTEM_LIBRARY.test(name))).toEqual([]);
  }
}, 600_000);

async function librariesOf(executable) {
  const tool = process.platform === "darwin" ? ["otool", "-L"] : ["ldd"];
  return (await mustRun([...tool, executable], {})).match(/(?<=^\t)\S+/gm) ?? [];
}
