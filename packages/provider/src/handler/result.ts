import { managedPart, reconcile } from "@planwright/plan/internal";
import {
  attributeIn,
  childNode,
  errorAt,
  type Field,
  type FromPlainOptions,
  fieldsOf,
  fromPlain,
  isComputedOnly,
  type SchemaNode,
  withProviderSettings,
} from "@planwright/schema/internal";
import { type Path, unknown, unknownsToNull, type Value } from "@planwright/types";
import type { Call } from "../service/call.ts";
import type { PlainObject } from "./context.ts";

export interface ResultOptions {
  /** The handler's name, for messages. */
  readonly source: string;
  /** What a computed attribute that the result leaves out becomes, if not null. */
  readonly ifAbsent?: FromPlainOptions["ifAbsent"];
}

/** An unknown in a result is a gap, which `reconcile` fills from the plan or the prior state. */
export const gap: Value = unknown();

/** A handler's result as a value. Each part that is wrong is reported, and becomes a gap. */
export function convertResult(
  call: Call,
  root: SchemaNode,
  plain: unknown,
  { source, ifAbsent }: ResultOptions,
): Value {
  if (plain === null || plain === undefined) {
    reportInvalid(
      call,
      root,
      [],
      () => `${source} returned nothing. This is a provider bug. Return the object's attributes.`,
    );
    return gap;
  }
  const ignored = new Set<string>();
  const given = fromPlain(root, plain, {
    onMismatch: ({ path, reason }) =>
      reportInvalid(
        call,
        root,
        path,
        (place) =>
          `${source} returned a wrong value for ${place}: ${reason}. This is a provider bug. Return what the schema declares.`,
      ),
    ifAbsent: (node, absent) =>
      absent === undefined && isAlwaysComputed(node) ? gap : ifAbsent?.(node, absent),
    onExtra: call.log.enabled("debug")
      ? (path) => ignored.add(errorAt({ root, path }, "", String).detail)
      : undefined,
  });
  call.remember(root, given);
  if (ignored.size > 0)
    call.log.debug(`${source} returned keys that the schema lacks: ${[...ignored].join(", ")}`);
  return given;
}

function isAlwaysComputed(node: SchemaNode): boolean {
  return isComputedOnly(node) && !node.nullable && !node.unreadable;
}

/** A result with no plan or state behind it, such as an import's. */
export function acceptResult(
  call: Call,
  root: SchemaNode,
  plain: unknown,
  source: string,
  beforeSettings?: (state: Value) => void,
): Value {
  const given = managedPart(root, convertResult(call, root, plain, { source }), gap, call);
  const state = reconcile(root, given, gap);
  beforeSettings?.(state);
  return withProviderSettings(root, state, unknownsToNull(call.settings));
}

/** Reports the first of the places that a result left null against their type. */
export function reportMissing(
  call: Call,
  root: SchemaNode,
  [path]: readonly Path[],
  source: string,
): void {
  if (!path) return;
  const node = path.reduce<SchemaNode | undefined>(
    (each, step) => each && childNode(each, step),
    root,
  );
  const isArgument = path.at(-1)?.kind === "attribute" && !node?.computed;
  const remedy = node?.unreadable
    ? "A blank or masked value does not count. Return the real one or, if the API may leave it out, declare it .nullable()."
    : `Return one or, if the API may leave it out, declare it .nullable().${isArgument ? " If the API never returns it, declare it .unreadable()." : ""}`;
  reportInvalid(
    call,
    root,
    path,
    (place) => `${source} returned no value for ${place}. This is a provider bug. ${remedy}`,
  );
}

export function reportInvalid(
  call: Call,
  root: SchemaNode,
  path: Path,
  detail: (place: string) => string,
): void {
  call.diagnostics.push(errorAt({ root, path }, "Invalid result", detail));
}

/** The attributes of `root` that plain data has. One whose getter throws counts, and is reported later. */
export function fieldsIn(root: SchemaNode, plain: PlainObject): Field[] {
  return fieldsOf(root).filter(({ name, node }) => {
    try {
      return !node.sdkOwned && attributeIn(plain, name) !== undefined;
    } catch {
      return true;
    }
  });
}
