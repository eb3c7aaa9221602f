import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { dynamicFromJson } from "@planwright/types";
import { expect, test, vi } from "vitest";
import { literal, object } from "../src/commands/migrate/code.ts";
import { recoverResources } from "../src/commands/migrate/details.ts";
import { recoverProvider } from "../src/commands/migrate/recover.ts";
import { sourcesFor } from "../src/commands/migrate/sources.ts";
import { writeFiles } from "../src/files.ts";
import { withUnconfigured } from "../src/probe/unconfigured.ts";
import { likelyVariables } from "../src/probe/variables.ts";
import { formatChange } from "../src/schema/change.ts";
import { compareSchemas } from "../src/schema/compare.ts";
import { bundled, executableFor, fixture, linkSdk, typeCheck } from "./migration-support.ts";
import { planwright, temporaryDirectory } from "./support.ts";

const naming = { name: "shapes", typePrefix: "shapes" };

/** Serves every generated file with no old provider behind it, and lists what has changed. */
async function changesWhenSwitchedOn(directory, old, { files }) {
  const edited = new Map(files)
    .set("src/ported.ts", files.get("src/ported.ts").replaceAll("// export", "export"))
    .set("src/main.ts", files.get("src/main.ts").replace(/^ *passThrough\(.*/m, ""));
  await writeFiles(directory, [...edited, ["package.json", '{ "type": "module" }']]);
  const executable = await executableFor(join(directory, "src/main.ts"));
  return withUnconfigured(executable, async ({ schema }) =>
    compareSchemas(old.schema, schema)
      .filter(({ impact }) => impact !== "wording")
      .map(formatChange),
  );
}

test("a default keeps its value when written as code", () => {
  const json = String.raw`{"__proto__":{"__proto__":"a\u2028b\u2029c"},"text":"\"__proto__\":"}`;
  const code = object([`default: ${literal(dynamicFromJson(JSON.parse(json)))}`]);
  expect(JSON.stringify(new Function(`return ${code}`)().default)).toBe(
    JSON.stringify(JSON.parse(json)),
  );
});

test("the files for every shape compile, keep the schema, and hold what plans can show", async () => {
  const directory = await temporaryDirectory();
  await linkSdk(directory);
  vi.stubEnv("SHAPES_OWNER", "this user's own");
  const executable = await executableFor(await bundled("shapes.ts"));
  const [shim, native] = await withUnconfigured(executable, async (old) => {
    const { schema } = old;
    const variables = await likelyVariables(executable, schema);
    const resources = await recoverResources(
      executable,
      schema,
      variables,
      Object.keys(schema.resources),
    );
    const provider = await recoverProvider({ plain: old, marked: old, variables });
    const known = { schema, resources, provider };
    const [shim, native] = ["shim", "native"].map((style) => sourcesFor(known, naming, style));
    expect(await changesWhenSwitchedOn(join(directory, "shim"), old, shim)).toEqual([
      "provider: token is now optional",
    ]);
    // Outside the legacy type system, only a computed attribute can have a default.
    expect(await changesWhenSwitchedOn(join(directory, "native"), old, native)).toEqual([
      "provider: token is now optional",
      "resource shapes_firewall: comment is now computed",
      "resource shapes_firewall: enabled is now computed",
      "resource shapes_firewall: network.mode is now computed",
      "resource shapes_firewall: rule.open is now computed",
      "resource shapes_firewall: weight is now computed",
    ]);
    return [shim, native];
  }).finally(() => vi.unstubAllEnvs());
  await typeCheck(directory);

  expect(shim.warnings).toEqual([
    "shapes_needy cannot be planned unconfigured, so its file has no defaults.",
  ]);
  const expected = (name) => fixture(`expected/${name}.txt`);
  await expect(shim.files.get("src/resources/firewall.ts")).toMatchFileSnapshot(expected("shim"));
  await expect(shim.files.get("src/resources/class.ts")).toMatchFileSnapshot(expected("class"));
  await expect(native.files.get("src/resources/firewall.ts")).toMatchFileSnapshot(
    expected("native"),
  );
  expect(shim.files.get("src/resources/needy.ts")).toContain(
    "TODO: Copy every default and ForceNew",
  );
});

test("migrate names what is wrong, and writes nothing", async () => {
  const directory = await temporaryDirectory();
  await mkdir(join(directory, "full/src"), { recursive: true });
  for (const [args, code, message] of [
    [["old"], 2, "--out is missing"],
    [["old", "--out=full"], 1, "full is not empty"],
    [["old", "--out=new"], 1, "there is no such file"],
    [["/bin/echo", "--out=new"], 1, "in place of the plugin handshake"],
  ]) {
    const result = await planwright(directory, ["migrate", ...args]);
    expect(result).toEqual({ code, output: expect.stringContaining(message) });
  }
  await expect(mkdir(join(directory, "new"))).resolves.toBeUndefined();
});
