import { equals, isUnknown, type Value } from "@planwright/types";
import type { Difference } from "./compare.ts";
import type { Answer, Edit } from "./script.ts";
import type { Reply, Request } from "./sides.ts";
import { type FieldSpec, type Fields, mapFields } from "./spec.ts";
import { elementsOf, entriesOf, objectOf, show } from "./values.ts";

/** A difference, with the values of the one top-level field that it concerns. */
export interface Evidence extends Difference {
  readonly call: Request["call"];
  readonly field: FieldSpec;
  readonly edit: Edit["op"] | undefined;
  /** In a failed update: whether what the handler set for this field is to be saved. */
  readonly failedUpdate: { readonly written: boolean } | undefined;
  readonly prior: Value;
  readonly config: Value;
  /** The proposal or the plan. */
  readonly target: Value;
  readonly goState: Value;
  readonly shimState: Value;
  /** Whether just one side gives back the whole prior state, and so has kept every null and zero. */
  readonly oneIsIdle: boolean;
}

export function evidenceOf(
  request: Request,
  difference: Difference,
  go: Reply,
  shim: Reply,
): Evidence {
  const { name = "" } = difference;
  const part = (value: Value = null) => entriesOf(value)[name] ?? null;
  const { fail, partial, echo = [], sets = {} } = request.script;
  const written = !partial && (echo.includes(name) || name in sets);
  return {
    ...difference,
    failedUpdate: fail && request.prior && request.planned ? { written } : undefined,
    call: request.call,
    field: request.resource.fields[name] ?? { type: "string" },
    edit: request.script.customize?.find(({ key }) => key === name)?.op,
    prior: part(request.prior),
    config: part(request.config),
    target: part(request.proposed ?? request.planned ?? request.config),
    goState: part(go.state),
    shimState: part(shim.state),
    oneIsIdle:
      equals(go.state, request.prior ?? null) !== equals(shim.state, request.prior ?? null),
  };
}

type PartTest = (field: FieldSpec, value: Value, inSet: boolean) => boolean;

/** Whether `test` holds for a value, or for any field of a block in it. */
export function somePart(field: FieldSpec, value: Value, test: PartTest, inSet = false): boolean {
  if (test(field, value, inSet)) return true;
  return elementsOf(value).some((element) =>
    Object.entries(field.fields ?? {}).some(([name, child]) =>
      somePart(child, entriesOf(element)[name] ?? null, test, inSet || field.type === "set"),
    ),
  );
}

/** Whether `test` holds for any field of a block in this one. */
export function someField(fields: Fields = {}, test: (field: FieldSpec) => boolean): boolean {
  return Object.values(fields).some((it) => test(it) || someField(it.fields, test));
}

/** Whether both states are the same but for the nested fields that `skip` picks. */
export function sameBut(
  { field, goState, shimState }: Evidence,
  skip: (field: FieldSpec) => boolean,
): boolean {
  const mask = ({ type, fields }: FieldSpec, value: Value): Value => {
    if (fields === undefined || value === null || isUnknown(value)) return value;
    const elements = elementsOf(value).map((block) =>
      objectOf(
        mapFields(fields, (child, name) =>
          skip(child) ? null : mask(child, entriesOf(block)[name] ?? null),
        ),
      ),
    );
    return { kind: type === "set" ? "set" : "list", elements };
  };
  return (
    someField(field.fields, skip) && show(mask(field, goState)) === show(mask(field, shimState))
  );
}

/** Whether it is an answer that differs in these ways of reading only. */
export function only({ reads }: Evidence, ...allowed: string[]): boolean {
  return reads?.every((read) => allowed.includes(read)) === true;
}

export function occurrences(text: string, mark: string): number {
  return text.split(mark).length - 1;
}

/** How many more blocks Go has than the shim. */
export function surplus({ answers, key, goState, shimState }: Evidence): number {
  if (answers === undefined)
    return occurrences(show(goState), "{a:") - occurrences(show(shimState), "{a:");
  const blocks = ({ get, old, new: next }: Answer) =>
    key?.endsWith("#")
      ? Number(get) + Number(old) + Number(next)
      : occurrences(JSON.stringify([get, old, next]), '{"a":');
  return blocks(answers.go) - blocks(answers.shim);
}

/** Whether Go's answer is the shim's, but with nil for the elements of a list that `lost` picks. */
export function hasHoles(go: unknown, shim: unknown, lost: (element: unknown) => boolean): boolean {
  if (typeof go !== "object" || go === null || typeof shim !== "object" || shim === null)
    return go === shim;
  if (Array.isArray(go) && Array.isArray(shim)) {
    const fits = (theirs: unknown, ours: unknown) =>
      (theirs === null && lost(ours)) || hasHoles(theirs, ours, lost);
    // A hole changes its block's hash, and so the order of a set, which may even shrink.
    return (
      go.length <= shim.length && shim.every((ours) => go.some((theirs) => fits(theirs, ours)))
    );
  }
  return Object.keys({ ...go, ...shim }).every((key) =>
    hasHoles((go as Answer)[key], (shim as Answer)[key], lost),
  );
}
