// What the files for every concept have in common.
import type { Members } from "../../probe/values.ts";
import type { Documented, TypeSchema } from "../../schema/model.ts";
import { duration, type Lines, quoted, record, todo } from "./code.ts";
import type { Recovered } from "./facts.ts";
import { deprecationOf } from "./remarks.ts";
import type { Share } from "./sharing.ts";

export type Style = "shim" | "native";

export interface Naming {
  readonly name: string;
  readonly typePrefix: string;
}

/** A type that gets a file. */
export interface Subject {
  readonly typeName: string;
  /** Without the provider's prefix. */
  readonly shortName: string;
  /** The name that its file exports. */
  readonly constant: string;
  readonly schema: TypeSchema;
  readonly share: Share;
}

export const PROVIDER_IMPORT = 'import { provider } from "../provider.ts";';

export function documentation(subject: Documented, style: Style): Lines {
  const deprecation = deprecationOf(subject);
  return [
    subject.description && `description: ${quoted(subject.description)},`,
    deprecation &&
      `${style === "shim" ? "deprecationMessage" : "deprecated"}: ${quoted(deprecation)},`,
  ];
}

/** The members without a `timeouts` block that an option can add, and that option. */
export function splitTimeouts(
  members: Members,
  operations: readonly string[],
  { timeouts = {} }: Recovered,
): { members: Members; option: Lines } {
  const { timeouts: block, ...rest } = members;
  const names =
    block?.kind === "block" && block.nesting === "single" ? Object.keys(block.members) : [];
  if (names.length === 0 || names.some((name) => !operations.includes(name))) {
    return { members, option: [] };
  }
  const durations = names.map((name) => `${name}: ${quoted(duration(timeouts[name] || 1200))}`);
  const guessed = names.some((name) => !timeouts[name]);
  return {
    members: rest,
    option: [guessed && todo("Copy the default timeouts."), `timeouts: ${record(durations)},`],
  };
}

/** The shim adds the legacy SDK's `id` by itself. */
export function withoutImplicitId(members: Members): Members {
  const { id, ...rest } = members;
  return id?.optional && id.computed && !id.description && !id.sensitive ? rest : members;
}

/** The shim gives every type an `id`, which for a resource must be a computed string. */
export function idObstacle({ id }: Members, use: "resource" | "other"): string | undefined {
  if (!id) return "it has no id";
  const fits = id.kind === "attribute" && id.type.kind === "string" && id.computed;
  return fits || use === "other" ? undefined : "its id is not a computed string";
}
