import { statSync } from "node:fs";
import { join } from "node:path";
import { createWorkspace } from "@planwright/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { clis, originals, ports } from "./support.ts";

const config = (keeper = "a") => `
  resource "random_id" "it" {
    byte_length = 9
    prefix      = "a,b-"
    keepers     = { "a.b" = "${keeper}" }
  }
  resource "random_integer" "it" {
    min = 9007199254740992
    max = 9007199254740994
  }
  resource "random_integer" "seeded" {
    count = 2
    min   = -1000000
    max   = 1000000
    seed  = "s"
  }
  resource "random_shuffle" "it" {
    input        = ["a", "b", "c"]
    result_count = 7
  }
  resource "random_shuffle" "empty" { input = [] }
  resource "random_string" "it" {
    length           = 6
    upper            = false
    lower            = false
    special          = false
    min_special      = 2
    override_special = "_"
  }
  resource "random_password" "it" { length = 12 }
  resource "random_pet" "it" {
    length = 3
    prefix = "my"
  }
  resource "random_pet" "zero" { length = 0 }
  resource "random_uuid" "it" {}
  resource "null_resource" "plain" {}
  resource "null_resource" "empty" { triggers = {} }
  resource "null_resource" "it" { triggers = { id = random_id.it.hex } }
  resource "local_file" "it" {
    filename        = "out/deep/a.bin"
    content_base64  = "AAEC/w=="
    file_permission = "0600"
  }
  resource "local_file" "empty" { filename = "out/empty" }
  data "local_file" "it" { filename = local_file.it.filename }
  data "null_data_source" "it" { inputs = { a = "b" } }`;

async function start(cli, providers) {
  const workspace = await createWorkspace({ cli, providers });
  onTestFinished(() => workspace.dispose());
  await workspace.write(config());
  await workspace.apply();
  return workspace;
}

const schemaOf = async (workspace) =>
  JSON.parse((await workspace.run(["providers", "schema", "-json"])).stdout, (key, value) =>
    /^(description|deprecation_message)/.test(key) ? undefined : value,
  );

describe.each(clis)("under %s", (cli) => {
  test("state from Go plans nothing under the ports, which have the same schemas and replace alike", async () => {
    const workspace = await start(cli, await originals());
    const schema = await schemaOf(workspace);
    await workspace.useProviders(ports());
    expect(await schemaOf(workspace)).toEqual(schema);
    expect((await workspace.plan()).actions).toEqual({});

    await workspace.write({ "main.tf": config("b"), "out/empty": "edited" });
    expect((await workspace.plan()).actions).toEqual({
      "random_id.it": "replace",
      "null_resource.it": "replace",
      "local_file.empty": "create",
    });
  });

  test("the ports make the right values, and their state plans nothing under Go", async () => {
    const workspace = await start(cli, ports());
    const { values } = await workspace.state();
    const bytes = Buffer.from(values["random_id.it"].id, "base64url");
    expect(bytes).toHaveLength(9);
    expect(values["random_id.it"]).toMatchObject({
      hex: `a,b-${bytes.toString("hex")}`,
      b64_std: `a,b-${bytes.toString("base64")}`,
    });
    expect(values["random_integer.it"].id).toMatch(/^900719925474099[234]$/);
    expect(values["random_integer.seeded[0]"].result).toBe(
      values["random_integer.seeded[1]"].result,
    );
    expect(values["random_shuffle.it"].result.slice(0, 6).sort().join("")).toBe("aabbcc");
    expect([...values["random_string.it"].result].sort().join("")).toMatch(/^\d{4}__$/);
    expect(values["random_pet.it"].id).toMatch(/^my-[a-z]+ly-[a-z]+-[a-z]+$/);
    expect(values["random_pet.zero"].id).toMatch(/^[a-z]+-[a-z]+$/);
    expect(values["data.local_file.it"]).toMatchObject({
      content_base64: "AAEC/w==",
      id: values["local_file.it"].id,
    });
    expect(statSync(join(workspace.directory, "out/deep/a.bin")).mode & 0o777).toBe(0o600);
    expect((await workspace.plan()).actions).toEqual({});

    await workspace.useProviders(await originals());
    expect((await workspace.plan()).actions).toEqual({});
  });
});

test("imports plan as they do in Go", async () => {
  const imports = {
    "random_id.it": "a,b-,AAECAwQFBgcI",
    "random_integer.it": "5,1,9,seed",
    "random_string.it": "abc",
  };
  const plans = [];
  for (const providers of [await originals(), ports()]) {
    const workspace = await createWorkspace({ cli: "terraform", providers });
    onTestFinished(() => workspace.dispose());
    await workspace.write(`
      resource "random_id" "it" {
        byte_length = 9
        prefix      = "a,b-"
      }
      resource "random_integer" "it" {
        min  = 1
        max  = 9
        seed = "seed"
      }
      resource "random_string" "it" { length = 3 }
      ${Object.entries(imports)
        .map(([to, id]) => `import {\n to = ${to}\n id = "${id}"\n}`)
        .join("\n")}`);
    plans.push((await workspace.plan()).changes);
  }
  expect(plans[0]["random_id.it"]).toMatchObject({ action: "no-op", importing: true });
  expect(plans[1]).toEqual(plans[0]);
});
