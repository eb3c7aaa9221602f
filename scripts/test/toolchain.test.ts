import { globSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { which } from "../lib/which.mjs";
import { locate } from "../tools/download.mjs";
import { pinnedTool } from "../tools/pinned.mjs";
import { toolchain } from "../tools/toolchain.mjs";
import { exec } from "./exec.ts";
import { printing, startMirror } from "./mirror.ts";
import { scratch } from "./scratch.ts";

const node20 = await pinnedTool("node@20.20.2");
const release = (name) => ({ name, version: toolchain[name].version });
const fetchedTerraform = { "LICENSE.txt": "text", terraform: printing("fetched terraform") };

const SET_UP = `
  import { execFileSync } from "node:child_process";
  import { useTools } from "${new URL("../tools/toolchain.mjs", import.meta.url)}";
  const names = process.argv.slice(1);
  await useTools(names);
  for (const name of names) process.stdout.write(execFileSync(name));
`;

/** A machine with Node.js 20, `programs` on its PATH, and a mirror for its only network. */
async function machine(programs = {}, variables = {}) {
  const mirror = await startMirror();
  const bin = scratch(programs);
  for (const name of ["tar", "gzip", "mkdir", "cp"]) symlinkSync(which(name), join(bin, name));
  const tools = scratch();
  const env = { PATH: bin, PLANWRIGHT_TOOLS: tools, PLANWRIGHT_MIRROR: mirror.url, ...variables };
  const use = (...names) => exec([node20, "--input-type=module", "-e", SET_UP, ...names], { env });
  return { mirror, bin, tools, use };
}

test("a program on PATH is used when it is new enough", async () => {
  const { mirror, use } = await machine({
    terraform: printing("Terraform v1.14.0"),
    tofu: printing("OpenTofu v1.100.2"),
  });
  expect((await use("terraform", "tofu")).stdout).toBe("Terraform v1.14.0\nOpenTofu v1.100.2\n");
  expect(mirror.requests).toEqual([]);
});

test("old, broken and missing programs are downloaded, once", async () => {
  const { mirror, use } = await machine({
    terraform: printing("Terraform v1.9.8"),
    node: "#!/bin/sh\nexit 1\n",
  });
  mirror.publish(release("terraform"), fetchedTerraform);
  mirror.publish(release("tofu"), { tofu: printing("fetched tofu") });
  mirror.publish(release("node"), { "node-v24/bin/node": printing("fetched node") });
  for (const _ of ["first", "again"]) {
    const { stdout } = await use("node", "terraform", "tofu");
    expect(stdout).toBe("fetched node\nfetched terraform\nfetched tofu\n");
    expect(mirror.requests).toHaveLength(6);
  }
});

test("conda-forge comes before the maker where micromamba is present", async () => {
  const micromamba =
    '#!/bin/sh\necho "$@" > "$0.log"\nmkdir -p "$5/bin"\ncp "$0.tofu" "$5/bin/tofu"';
  const { mirror, bin, use } = await machine({ micromamba, "micromamba.tofu": printing("conda") });
  expect((await use("tofu")).stdout).toBe("conda\n");
  expect(readFileSync(join(bin, "micromamba.log"), "utf8")).toContain(
    `--override-channels --channel conda-forge --no-deps opentofu==${toolchain.tofu.version}`,
  );
  expect(mirror.requests).toEqual([]);
});

test("the maker is tried when conda-forge fails", async () => {
  const { mirror, use } = await machine({ micromamba: "#!/bin/sh\nexit 1\n" });
  mirror.publish(release("terraform"), fetchedTerraform);
  expect((await use("terraform")).stdout).toBe("fetched terraform\n");
});

test.each([
  {
    name: "a damaged download",
    files: fetchedTerraform,
    corrupt: true,
    cause: "match its checksum",
  },
  { name: "an archive without the program", files: { a: "b" }, cause: "no terraform executable" },
  {
    name: "a path that leaves the folder",
    files: { "../terraform": "" },
    cause: "outside its folder",
  },
  { name: "a missing release", cause: "answered 404" },
])("$name leaves nothing behind and says what to install", async ({ files, corrupt, cause }) => {
  const { mirror, tools, use } = await machine();
  if (files) mirror.publish(release("terraform"), files, { corrupt });
  const { status, output } = await use("terraform");
  expect(status).toBe(1);
  expect(output).toContain(cause);
  expect(output).toContain("Install Terraform 1.14 or later");
  expect(globSync("*/*", { cwd: tools })).toEqual([]);
});

test("processes that fetch at once all succeed and keep one copy", async () => {
  const { mirror, tools, use } = await machine();
  mirror.publish(release("terraform"), fetchedTerraform);
  const results = await Promise.all([1, 2, 3, 4].map(() => use("terraform")));
  expect(results.map(({ stdout }) => stdout)).toEqual(Array(4).fill("fetched terraform\n"));
  expect(readdirSync(join(tools, readdirSync(tools)[0]))).toHaveLength(2);
});

test("a deleted program is fetched again", async () => {
  const { mirror, tools, use } = await machine();
  mirror.publish(release("terraform"), fetchedTerraform);
  await use("terraform");
  rmSync(join(tools, globSync("*/*/files/terraform", { cwd: tools })[0]));
  expect((await use("terraform")).stdout).toBe("fetched terraform\n");
});

test("a CLI configuration file that does not exist is replaced by an empty one", async () => {
  const terraform = '#!/bin/sh\necho "Terraform v1.15.0"\ntest -f "$TF_CLI_CONFIG_FILE"';
  const { use } = await machine({ terraform }, { TF_CLI_CONFIG_FILE: join(scratch(), "missing") });
  expect(await use("terraform")).toMatchObject({ status: 0, stdout: "Terraform v1.15.0\n" });
});

test.each([
  { name: "node", platform: "win32", arch: "x64", archives: ["node-v1.2.3-win-x64.zip"] },
  {
    name: "node",
    platform: "darwin",
    arch: "arm64",
    archives: ["node-v1.2.3-darwin-arm64.tar.gz"],
  },
  { name: "tofu", platform: "win32", arch: "x64", archives: ["tofu_1.2.3_windows_amd64.zip"] },
  { name: "tofu", platform: "linux", arch: "arm64", archives: ["tofu_1.2.3_linux_arm64.zip"] },
  {
    name: "terraform",
    platform: "darwin",
    arch: "arm64",
    archives: ["terraform_1.2.3_darwin_arm64.zip", "terraform_1.2.3_darwin_amd64.zip"],
  },
])("the archives of $name for $platform $arch", ({ name, platform, arch, archives }) => {
  expect(locate({ name, version: "1.2.3" }, { platform, arch }).archives).toEqual(archives);
});

test("a release that is not pinned is refused, since a test would have to download it", async () => {
  await expect(pinnedTool("terraform@0.0.1")).rejects.toThrow("Add it to pinnedSpecs");
});
