import {
  DiagnosticsError,
  errorAt,
  hasErrors,
  isRequired,
  mapChildren,
  type SchemaNode,
  unwrapNullOrUnknown,
  validateValue,
  withDefaults,
} from "@planwright/schema/internal";
import { isWhollyKnown, numberValue, type Path, type Value } from "@planwright/types";
import { type BaseContext, contextFor, type PlainObject, plainObject } from "../handler/context.ts";
import type { Call } from "../service/call.ts";
import type { ProviderImplementation } from "./definition.ts";
import { rootFrom, type UntypedSchemaOptions } from "./schema-options.ts";

interface UntypedOptions extends Partial<UntypedSchemaOptions> {
  readonly name: string;
  readonly configure?: (context: ConfigureContext<PlainObject>) => unknown;
  readonly configureWithUnknowns?: (context: ConfigureContext<PlainObject>) => unknown;
}

export function providerRoot(options: UntypedOptions): SchemaNode {
  return rootFrom(
    { ...options, schema: options.schema ?? {} },
    "provider",
    `the provider ${options.name}`,
  );
}

export function configureWith(
  options: UntypedOptions,
  root: SchemaNode,
): ProviderImplementation["configure"] {
  return async (written, call, terraformVersion) => {
    const supplied = withEnvironment(root, written, [], root, call);
    if (hasErrors(call.diagnostics)) return undefined;
    // Only now is it clear what the environment supplies, and what it leaves unset.
    call.remember(root, supplied);
    const problems = await validateValue(root, supplied, { environmentRead: true });
    if (hasErrors(problems)) throw new DiagnosticsError(problems);

    const config = withDefaults(root, supplied);
    call.session.settings = config;
    const known = isWhollyKnown(config);
    const handler = known ? options.configure : options.configureWithUnknowns;
    if (!handler) return options.configure ? undefined : { client: undefined };
    const context = {
      config: plainObject(root, config, known ? "config" : "open"),
      terraformVersion,
    };
    const client = await call.wait(() => handler.call(options, contextFor(call, root, context)));
    return known || client !== undefined ? { client } : undefined;
  };
}

function withEnvironment(
  node: SchemaNode,
  value: Value,
  path: Path,
  root: SchemaNode,
  call: Call,
): Value {
  if (node.environment.length === 0 || unwrapNullOrUnknown(value) !== null) {
    return mapChildren(node, value, (child, each, step) =>
      withEnvironment(child, each, [...path, step], root, call),
    );
  }
  const variable = node.environment.find((name) => process.env[name]);
  const parsed = variable === undefined ? null : parseVariable(node, process.env[variable] ?? "");
  if (parsed === undefined || (parsed === null && isRequired(node))) {
    const expected = node.structure.kind === "bool" ? "true or false" : "a number";
    call.diagnostics.push(
      errorAt({ root, path }, "Provider argument not set", (place) =>
        variable === undefined
          ? `Set ${place} in the provider block, or ${node.environment.join(" or ")} in the environment.`
          : `${variable} stands in for ${place}, so it must be ${expected}.`,
      ),
    );
  }
  return parsed ?? null;
}

function parseVariable({ structure }: SchemaNode, text: string): Value | undefined {
  if (structure.kind === "string") return text;
  if (structure.kind === "bool")
    return /^(true|1)$/i.test(text) ? true : /^(false|0)$/i.test(text) ? false : undefined;
  return /^-?\d+(\.\d+)?$/.test(text) ? numberValue(text) : undefined;
}

/** What `configure` gets. */
export interface ConfigureContext<Config> extends BaseContext<Config> {
  /** What the user wrote, then values from the environment, then defaults. */
  readonly config: Config;
  /** The version of Terraform or OpenTofu. */
  readonly terraformVersion: string;
}
