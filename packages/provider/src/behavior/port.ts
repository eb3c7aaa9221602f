import { fieldsOf, type SchemaNode, withDefaults } from "@planwright/schema/internal";
import type { WrittenDefinition } from "../definition/definition.ts";
import type { Session } from "../service/session.ts";

/** How far a migration has come, as `planwright verify` needs to know it. */
export interface PortStatus {
  /** Whether another executable serves the types that are not defined here. */
  readonly fronts: boolean;
  /** What the provider's arguments are when left out, as text. It is empty while `fronts` is set. */
  readonly defaults: Readonly<Record<string, string>>;
  readonly definitions: readonly {
    readonly kind: string;
    readonly name: string;
    readonly importable: boolean;
    /** The message of each stub that `planwright migrate` wrote and that is still there. */
    readonly stubs: readonly string[];
  }[];
}

export function describePort({ provider, registry }: Session): PortStatus {
  const fronts = registry.names("layer").length > 0;
  const defaults = fronts ? {} : (provider.defaults?.() ?? nativeDefaults(provider.root));
  return {
    fronts,
    defaults: Object.fromEntries(
      Object.entries(defaults).map(([name, value]) => [name, String(value ?? "")]),
    ),
    definitions: registry
      .all()
      .filter(({ kind }) => kind !== "layer")
      .map((definition) => ({
        kind: definition.kind,
        name: definition.name,
        importable:
          definition.kind === "resource" &&
          registry.get("resource", definition.name).import !== undefined,
        stubs: stubsIn(definition),
      })),
  };
}

function nativeDefaults(root: SchemaNode): Record<string, unknown> {
  const defaults = fieldsOf(root).map(({ name, node }) => [
    name,
    node.environment.map((variable) => process.env[variable]).find(Boolean) ??
      withDefaults(node, null),
  ]);
  return Object.fromEntries(defaults);
}

const STUB = /(?<=["'`])[^"'`\n]+ is not ported yet\./g;

/** A stub is told by its text, because running a handler to find out could change something. */
function stubsIn({ options }: WrittenDefinition): string[] {
  const { schema } = (options ?? {}) as { schema?: unknown };
  // A set that grows while it is read visits each object once.
  const parts = new Set([options, typeof schema === "function" ? schema() : undefined]);
  const stubs = new Set<string>();
  for (const part of parts) {
    if (typeof part === "function") {
      for (const [text] of String(part).matchAll(STUB)) stubs.add(text);
    } else if (typeof part === "object" && part !== null) {
      for (const each of Object.values(part)) parts.add(each);
    }
  }
  return [...stubs];
}
