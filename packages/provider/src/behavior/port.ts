import { fieldsOf } from "@planwright/schema/internal";
import type { WrittenDefinition } from "../definition.ts";
import type { Session } from "../service/session.ts";

/** How far a migration has come, as `planwright verify` needs to know it. */
export interface PortStatus {
  /** Whether another executable serves the types that are not defined here. */
  readonly fronts: boolean;
  /** The provider's arguments that get a value here when they are left out. */
  readonly defaulted: readonly string[];
  readonly definitions: readonly {
    readonly kind: string;
    readonly name: string;
    readonly importable: boolean;
    /** The message of each stub that `planwright migrate` wrote and that is still there. */
    readonly stubs: readonly string[];
  }[];
}

export function describePort({ provider, registry }: Session): PortStatus {
  const natively = fieldsOf(provider.root)
    .filter(({ node }) => node.default !== undefined || node.environment.length > 0)
    .map(({ name }) => name);
  return {
    fronts: registry.names("layer").length > 0,
    defaulted: provider.defaulted ?? natively,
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
