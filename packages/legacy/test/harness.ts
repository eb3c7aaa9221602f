import { defineProvider } from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import { legacyResource } from "../src/index.ts";

/** A native provider, so that every test also has a legacy resource take its client as `meta`. */
export const provider = defineProvider({ name: "test", configure: () => ({ region: "north" }) });

const nothing = () => {};

export const handlers = {
  create: (d) => d.setId("1"),
  read: nothing,
  update: nothing,
  delete: nothing,
};

export function define(schema, options = {}) {
  return legacyResource(provider, "thing", { schema, ...handlers, ...options });
}

export async function managed(schema, options = {}) {
  const definition = define(schema, options);
  const running = await testProvider(provider, [definition]);
  return Object.assign(running.resource(definition), { warnings: running.warnings });
}

export const string = { type: "string", optional: true };
export const int = { type: "int", optional: true };
export const computed = { type: "string", computed: true };

export function blocks(type, schema, options = {}) {
  return { type, optional: true, elem: { schema }, ...options };
}
