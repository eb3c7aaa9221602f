import type { Configurable } from "@planwright/provider/internal";
import {
  checkSchema as checkNode,
  type SchemaNode,
  type SchemaUse,
  validateValue,
} from "@planwright/schema/internal";
import { isWhollyKnown, type Type, type Value } from "@planwright/types";
import { checkSchema, refuse } from "../schema/check.ts";
import { type BlockField, compileBlock } from "../schema/field.ts";
import type { Schema, SchemaMap } from "../schema/schema.ts";
import { toNode } from "../schema/to-node.ts";
import { validateLegacy } from "../schema/validate.ts";
import { entriesOf, entryOf } from "../values/access.ts";
import type { SchemaOptions } from "./definition.ts";
import { declaredTimeouts, type Timeouts } from "./timeouts.ts";

/** A checked legacy schema, in the shim's form and the engine's. */
export interface Model extends Configurable {
  /** The fields that handlers see: the author's, and `id`. */
  readonly fields: BlockField;
  /** Those, and the `timeouts` block. */
  readonly whole: BlockField;
  readonly timeouts: Timeouts;
}

const ID: Schema = { type: "string", optional: true, computed: true };

export function modelOf(owner: string, options: SchemaOptions<SchemaMap>, use: SchemaUse): Model {
  const schema = typeof options.schema === "function" ? options.schema() : options.schema;
  if (typeof schema !== "object" || schema === null) refuse(owner, "it needs a schema");
  checkSchema(owner, schema);
  if (use === "resource" && schema.id && (schema.id.type !== "string" || !schema.id.computed)) {
    refuse(`${owner}.id`, "a resource's id must be a computed TypeString");
  }
  const addsId = use !== "provider" && schema.id === undefined;
  const fields = compileBlock(addsId ? { ...schema, id: ID } : schema);
  const timeouts = declaredTimeouts(owner, options.timeouts ?? {});
  const whole = options.timeouts && !schema.timeouts ? withTimeoutsBlock(fields, timeouts) : fields;
  const traits = {
    description: options.description,
    deprecation: options.deprecationMessage || undefined,
  };
  const root = toNode(whole, traits);
  checkNode(withoutFlags(root), use, owner);

  const validate: Model["validate"] = async (config, call, how) => {
    const found = await validateValue(toNode(whole, traits, true), config, how);
    call.diagnostics.push(...found);
    // Validators are promised well-formed values.
    if (found.some(({ severity }) => severity === "error")) return;
    call.diagnostics.push(...validateLegacy(fields, config));
    if (addsId && entryOf(config, "id") !== null) {
      call.diagnostics.push({
        severity: "error",
        summary: "Invalid or unknown key",
        detail: "The provider decides id. Remove it from the configuration.",
        path: [{ kind: "attribute", name: "id" }],
      });
    }
  };
  return { root, fields, whole, timeouts, validate };
}

/** Only the names at the top, which Terraform's language may claim. Go's rules cover the rest. */
function withoutFlags(root: SchemaNode): SchemaNode {
  const names =
    root.structure.kind === "object" ? root.structure.fields.map(({ name }) => name) : [];
  const plain: Schema = { type: "string", optional: true };
  return toNode(compileBlock(Object.fromEntries(names.map((name) => [name, plain]))), {});
}

function withTimeoutsBlock(fields: BlockField, timeouts: Timeouts): BlockField {
  const duration: Schema = { type: "string", optional: true };
  const block = compileBlock(
    Object.fromEntries(Object.keys(timeouts).map((key) => [key, duration])),
  );
  const all = { ...fields.fields, timeouts: block };
  const attributes = Object.fromEntries(
    Object.entries(all).map(([name, { type }]) => [name, type]),
  );
  return { ...fields, fields: all, type: { kind: "object", attributes } };
}

/** `value` with the `timeouts` block of `source`. Handlers and diffs never see it. */
export function withTimeoutsOf(model: Model, value: Value, source: Value): Value {
  if (value === null || model.whole === model.fields) return value;
  const block = entryOf(source, "timeouts");
  return {
    kind: "object",
    entries: { ...entriesOf(value), timeouts: isWhollyKnown(block) ? block : null },
  };
}

/** The type of a resource's state, for a `StateUpgrader`: Go's `CoreConfigSchema().ImpliedType()`. */
export function impliedType(resource: Pick<SchemaOptions<SchemaMap>, "schema" | "timeouts">): Type {
  return modelOf("impliedType()", resource, "resource").whole.type;
}
