import { keepPrecision } from "@planwright/plan/internal";
import {
  childAt,
  childNode,
  forEachChild,
  isRecord,
  labelOf,
  type SchemaNode,
} from "@planwright/schema/internal";
import {
  dynamicFromJson,
  getOwn,
  type PathStep,
  stringifyJson,
  type Value,
  valueToJson,
} from "@planwright/types";

/** A part of the state that a typed converter was given. */
interface Origin {
  readonly node: SchemaNode;
  readonly value: Value | undefined;
}

/**
 * Carries a typed converter's plain result to the plain functions after it, which take JSON as the
 * state file has it, with each dynamic value as `{ type, value }`.
 *
 * The version between the two has no schema. So `encode` takes a part to be dynamic if it was so in
 * the converter's input or, being new, is so in `target`, the next schema that is known. Once the
 * functions have run, `fit` corrects each part that they passed on in a form that `target` does not have.
 */
export class StoredForm {
  readonly #target: SchemaNode;
  readonly #source: Origin;
  /** By identity, so that a part is recognised under a new name. */
  readonly #origins = new Map<unknown, Origin>();
  /** For the text of each `{ type, value }` that was handed on, whether `encode` made it. */
  readonly #wrapped = new Map<string, boolean>();

  /** `plain` is `old` as the converter is about to be given it. */
  constructor(source: SchemaNode, old: Value, plain: unknown, target: SchemaNode) {
    this.#target = target;
    this.#source = { node: source, value: old };
    this.#noteOrigins(source, old, plain);
  }

  encode(result: object): unknown {
    return this.#encode(result, this.#source, this.#target);
  }

  fit(result: object): unknown {
    return this.#fit(result, this.#target);
  }

  #noteOrigins(node: SchemaNode, value: Value, plain: unknown): void {
    if (typeof plain !== "object" || plain === null) return;
    this.#origins.set(plain, { node, value });
    forEachChild(node, value, (child, each, step) =>
      this.#noteOrigins(child, each, getOwn(plain as Record<string, unknown>, `${labelOf(step)}`)),
    );
  }

  #encode(plain: unknown, atPath: Origin | undefined, target: SchemaNode | undefined): unknown {
    if (plain === null || plain === undefined) return plain;
    const origin = this.#origins.get(plain) ?? atPath;
    const node = origin?.node ?? target;
    if (node?.structure.kind === "dynamic") {
      const json = asStored(keepPrecision(node, dynamicFromJson(plain), [origin?.value]));
      this.#wrapped.set(stringifyJson(json), true);
      return json;
    }
    if (origin?.node.structure.kind === "number" && typeof plain === "number")
      return keepPrecision(origin.node, plain, [origin.value]);
    const json = mapMembers(plain, (member, label) => {
      const step = origin && stepTo(origin.node, label);
      const child = step && childNode(origin.node, step);
      const inner = child && { node: child, value: childAt(origin.value, step) };
      return this.#encode(member, inner, target && childNode(target, stepTo(target, label)));
    });
    if (looksWrapped(json) && !this.#wrapped.has(stringifyJson(json)))
      this.#wrapped.set(stringifyJson(json), false);
    return json;
  }

  #fit(json: unknown, node: SchemaNode | undefined): unknown {
    if (!node) return json;
    const wrapped = looksWrapped(json) ? this.#wrapped.get(stringifyJson(json)) : false;
    if (node.structure.kind === "dynamic")
      return wrapped === false ? asStored(dynamicFromJson(json)) : json;
    return mapMembers(wrapped && looksWrapped(json) ? json.value : json, (member, label) =>
      this.#fit(member, childNode(node, stepTo(node, label))),
    );
  }
}

function asStored(dynamic: Value): unknown {
  return valueToJson(dynamic, { kind: "dynamic" });
}

function looksWrapped(json: unknown): json is { readonly value: unknown } {
  return isRecord(json) && "type" in json && "value" in json && Object.keys(json).length === 2;
}

function stepTo({ structure }: SchemaNode, label: string | number): PathStep {
  if (typeof label === "number") return { kind: "index", index: label };
  return structure.kind === "map"
    ? { kind: "key", key: label }
    : { kind: "attribute", name: label };
}

function mapMembers(
  data: unknown,
  convert: (member: unknown, label: string | number) => unknown,
): unknown {
  if (Array.isArray(data)) return data.map(convert);
  if (!isRecord(data) || typeof data.toJSON === "function") return data;
  return Object.fromEntries(Object.entries(data).map(([key, each]) => [key, convert(each, key)]));
}
