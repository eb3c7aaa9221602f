import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createWorkspace } from "../../src/index.ts";
import { gate, later } from "./hcl.ts";

const entry = fileURLToPath(new URL("corner-provider.ts", import.meta.url));
const providers = { "example.com/planwright/corner": { entry, conditions: ["planwright-source"] } };

const rules = (names: string) => `dynamic "rule" {
  for_each = ${later(names)}
  content { name = rule.value }
}`;

/** Each resource's body before and after an edit, and what the edit must plan. */
const corners = {
  dynamic_blocks: {
    before: `listed { body = "a" }
      listed { body = { sizes = tolist([1, 2]) } }
      mapped "x" { body = [true] }
      mapped "y" {}`,
    after: `listed { body = 1 }
      listed { body = { sizes = tolist([1, 2]) } }
      listed { body = ${later("[1]")} }
      mapped "y" { body = "b" }`,
    action: "update",
    unknown: [
      "listed[0].echo",
      "listed[1].echo",
      "listed[2].body",
      "listed[2].echo",
      "listed[2].id",
      "mapped.y.echo",
    ],
    values: {
      listed: [{ body: 1 }, { body: { sizes: [1, 2] } }, { body: [1] }],
      mapped: { y: { body: "b" } },
    },
  },
  dynamic_objects: {
    before: `listed = [{ body = { a = 1 } }]`,
    after: `listed = [{ body = "b" }, { body = "c" }]`,
    action: "update",
    unknown: ["listed[1].id"],
    values: { listed: [{ body: "b" }, { body: "c" }] },
  },
  object_type: {
    before: "limits = [{ cpu = 1 }]",
    after: `limits = [{ cpu = 1, memory = ${later("2")} }, { cpu = 3 }]`,
    action: "update",
    unknown: ["limits[0].memory"],
    values: {
      limits: [
        { cpu: 1, memory: 2 },
        { cpu: 3, memory: null },
      ],
    },
  },
  group: {
    before: "",
    after: `tuning { note = "n" }`,
    action: "update",
    unknown: [],
    values: { tuning: { level: 1, note: "n", rule: [] } },
  },
  unknown_blocks: {
    before: rules(`["a", "b"]`),
    after: rules(`["b"]`),
    action: "update",
    unknown: ["rule"],
    values: { rule: [{ name: "b" }] },
  },
  unknown_keyed_blocks: {
    before: rules(`["a"]`),
    after: rules(`["b", "a"]`),
    action: "replace",
    unknown: ["id", "rule"],
    values: { rule: [{ name: "b" }, { name: "a" }] },
  },
  ignored: {
    before: `body = { note = "a" }`,
    after: `note = "n"
      body = { note = "b" }
      lifecycle { ignore_changes = [body] }`,
    action: "update",
    unknown: ["body.etag"],
    values: { note: "n", body: { note: "a" } },
  },
  write_only: {
    before: `users = { a = ${later(`{ name = "a", password = "hunter2" }`)} }`,
    after: `users = { a = ${later(`{ name = "b", password = "hunter3" }`)} }`,
    action: "update",
    unknown: ["users.a.name"],
    values: { users: { a: { name: "b", password: null } } },
  },
  rotated: {
    before: `note = "n"`,
    after: `note = "n"`,
    action: "replace",
    unknown: ["id"],
    values: { note: "n" },
  },
};

function configuration(step: number, version: "before" | "after"): string {
  const resources = Object.entries(corners).map(
    ([name, corner]) => `resource "corner_${name}" "it" {\n${corner[version]}\n}\n`,
  );
  return gate(step) + resources.join("");
}

test.each(["terraform", "tofu"])("%s accepts the corners of the schema language", async (cli) => {
  const workspace = await createWorkspace({ cli, providers });
  onTestFinished(() => workspace.dispose());
  await workspace.write(configuration(0, "before"));
  await workspace.apply();

  await workspace.write(configuration(1, "after"));
  const env = { STEP: "1", ROTATE: "1" };
  const plan = await workspace.plan({ env });
  await workspace.apply({ plan, env });
  const state = await workspace.state();
  for (const [name, { action, unknown, values }] of Object.entries(corners)) {
    const address = `corner_${name}.it`;
    expect.soft(plan.changes[address], address).toMatchObject({ action, unknown });
    expect.soft(state.values[address], address).toMatchObject(values);
  }

  const { actions, drift } = await workspace.plan();
  expect({ actions, drift }).toEqual({ actions: {}, drift: {} });
});
