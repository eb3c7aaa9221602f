import { ProviderError, SchemaError } from "@planwright/schema/internal";
import type {
  Definition,
  Implementations,
  Kind,
  NativeResource,
} from "../definition/definition.ts";
import type { IdentitySchema } from "../identity/implementation.ts";

/** A provider's definitions, by kind and name. */
export class Registry {
  readonly #definitions = new Map<string, Map<string, Definition>>();

  constructor(definitions: readonly Definition[]) {
    if (!Array.isArray(definitions)) {
      throw new SchemaError("Give the definitions as an array: serve(provider, [resource]).");
    }
    for (const [index, definition] of definitions.entries()) {
      if (typeof definition?.load !== "function" || typeof definition.kind !== "string") {
        throw new SchemaError(
          `Item ${index} given to serve() is not a definition. Pass what a call such as provider.resource() returned.`,
        );
      }
      const { kind, name } = definition;
      const named = this.#definitions.get(kind) ?? new Map<string, Definition>();
      if (named.has(name))
        throw new SchemaError(`The ${kind} ${name} is defined twice. Rename or remove one.`);
      this.#definitions.set(kind, named.set(name, definition));
    }
    const orphan = this.names("list resource").find(
      (name) => !this.#definitions.get("resource")?.has(name),
    );
    if (orphan)
      throw new SchemaError(
        `The list resource ${orphan} needs its resource. Pass both to serve().`,
      );
  }

  all(): Definition[] {
    return [...this.#definitions.values()].flatMap((named) => [...named.values()]);
  }

  names(kind: Kind): string[] {
    return [...(this.#definitions.get(kind)?.keys() ?? [])];
  }

  get<K extends Kind>(kind: K, name: string): Implementations[K] {
    const definition = this.#definitions.get(kind)?.get(name);
    if (definition) return definition.load() as Implementations[K];
    throw new ProviderError(`Unknown ${kind}`, {
      detail: `This provider has no ${kind} named ${name}. Check the name and the provider's version.`,
    });
  }

  /** Terraform asks for these in every command, so no resource is loaded for them. */
  identities(): [string, IdentitySchema][] {
    const resources: NativeResource[] = [...(this.#definitions.get("resource")?.values() ?? [])];
    return resources.flatMap(({ name, loadIdentity }) =>
      loadIdentity ? [[name, loadIdentity()] as [string, IdentitySchema]] : [],
    );
  }

  /** Loads every definition of a kind, and gives what `describe` makes of each by name. */
  describe<K extends Kind, Description>(
    kind: K,
    describe: (implementation: Implementations[K]) => Description,
  ): Record<string, Description> {
    return Object.fromEntries(
      this.names(kind).map((name) => [name, describe(this.get(kind, name))]),
    );
  }
}
