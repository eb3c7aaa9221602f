import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { attached } from "./concepts/support.ts";

const entry = fileURLToPath(new URL("fixtures/upgrading.ts", import.meta.url));

function filesFor(objects) {
  const resources = Object.entries(objects).map(([type, attributes]) => ({
    ...{ mode: "managed", type, name: "a", provider: 'provider["example.com/t/up"]' },
    instances: [{ schema_version: 0, attributes }],
  }));
  return {
    "main.tf": resources.map(({ type }) => `resource "${type}" "a" {}\n`).join(""),
    "terraform.tfstate": JSON.stringify({ version: 4, terraform_version: "1.0.0", resources }),
  };
}

test.each(["terraform", "tofu"])("%s: upgraders lose no value", async (cli) => {
  const workspace = await attached(cli, { up: entry });
  const [top, nested] = [{ old: "hunter2" }, { inner: [{ old: "hunter3" }] }];
  await workspace.write(filesFor({ up_top: top, up_nested: nested }));
  const { exitCode, unwrapped } = await workspace.run("apply", "-auto-approve");
  expect(exitCode).toBe(1);
  expect(unwrapped.match(/"vaule"/g)).toHaveLength(2);
  expect(await workspace.read("terraform.tfstate")).toMatch(/hunter2.*hunter3|hunter3.*hunter2/s);

  const lookAlike = {
    type: ["object", { type: "string", value: "string" }],
    value: { type: "string", value: "hello" },
  };
  const object = { type: ["object", { a: "number" }], value: { a: 1 } };
  const attributes = { body: lookAlike, inner: [{ body: object }] };
  await workspace.write(filesFor({ up_dynamic: attributes }));
  await workspace.apply();
  const [saved] = (await workspace.stored()).resources[0].instances;
  expect(saved.schema_version).toBe(2);
  expect(saved.attributes).toEqual(attributes);
});
