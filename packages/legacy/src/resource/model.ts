import type { Configurable } from "@planwright/provider/internal";
import {
  checkSchema as checkNode,
  type SchemaNode,
  type SchemaUse,
  validateValue,
} from "@planwright/schema/internal";
import { isWhollyKnown, type Type, type Value } from "@planwright/types";
import { entriesOf, entryOf, mapEntries } from "@planwright/types/internal";
import { toRaw } from "../data/reader.ts";
import { checkSchema, refuse } from "../schema/check.ts";
import { compileBlock } from "../schema/compile.ts";
import type { BlockField, Field } from "../schema/field.ts";
import type { Raw } from "../schema/infer.ts";
import type { ValidateRawConfigFunc } from "../schema/raw-config.ts";
import type { Schema, SchemaMap } from "../schema/schema.ts";
import { toNode } from "../schema/to-node.ts";
import { validateLegacy } from "../schema/validate.ts";
import type { SchemaOptions } from "./definition.ts";
import type { IdentityModel } from "./identity.ts";
import { contextOf, report } from "./outcome.ts";
import { declaredTimeouts, type Timeouts } from "./timeouts.ts";

/** A checked legacy schema, in the shim's form and the engine's. */
export interface Model extends Configurable {
  /** The fields that handlers see: the author's, and `id`. */
  readonly fields: BlockField;
  /** Those, and the `timeouts` block. */
  readonly whole: BlockField;
  readonly timeouts: Timeouts;
  readonly identity?: IdentityModel | undefined;
}

const ID: Schema = { type: "string", optional: true, computed: true };

export function modelOf(
  owner: string,
  options: SchemaOptions<SchemaMap>,
  use: SchemaUse,
  rawValidators: readonly ValidateRawConfigFunc[] = [],
): Model {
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
  checkNames(owner, whole, use);

  let lenient: SchemaNode | undefined;
  const validate: Model["validate"] = async (config, call, how) => {
    lenient ??= toNode(whole, traits, true);
    const found = await validateValue(lenient, config, how);
    call.diagnostics.push(...found);
    // Validators are promised well-formed values.
    if (found.some(({ severity }) => severity === "error")) return;
    call.diagnostics.push(...validateLegacy(fields, config));
    for (const validator of rawValidators) {
      call.messageIsSummary = true;
      const request = {
        rawConfig: toRaw(config) as Raw<SchemaMap>,
        writeOnlyAttributesAllowed: how.writeOnlyAllowed ?? false,
      };
      report(await validator(contextOf(call), request), call);
    }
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

/** The engine knows which names Terraform's language claims. Its other rules are stricter than Go's. */
function checkNames(owner: string, { fields }: BlockField, use: SchemaUse): void {
  const names = mapEntries("object", fields, (): Schema => ({ type: "string", optional: true }));
  checkNode(toNode(compileBlock(names), {}), use, owner);
}

function withTimeoutsBlock(fields: BlockField, timeouts: Timeouts): BlockField {
  const duration: Schema = { type: "string", optional: true };
  const block = compileBlock(
    Object.fromEntries(Object.keys(timeouts).map((key) => [key, duration])),
  );
  const all = { ...fields.fields, timeouts: block };
  const attributes = mapEntries<Field, Type>("object", all, ({ type }) => type);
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
