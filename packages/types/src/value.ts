import type { Type } from "./type.ts";

/**
 * A Terraform value. Null and unknown are states of any type.
 *
 * A number has one form: a `number` where that keeps every digit, otherwise a `Decimal`. Where the
 * type is dynamic, the value is null, unknown or a `DynamicValue`.
 */
export type Value =
  null | string | boolean | number | Decimal | Unknown | Sequence | Mapping | DynamicValue;

/** An exact decimal number. No parsed JSON holds a function, so `toJSON` tells it from user data. */
export interface Decimal {
  readonly kind: "decimal";
  /** The canonical spelling: equal numbers have equal text. */
  readonly text: string;
  toString(): string;
  /** Lets `JSON.stringify` write every digit, or throws where the runtime cannot. */
  toJSON(): unknown;
}

/** A value that only apply can tell. */
export interface Unknown {
  readonly kind: "unknown";
  readonly refinements?: Refinements;
  /** Throws, so that an unknown is never sent by accident. It also tells it from user data. */
  toJSON(): never;
}

/** What is already certain of an unknown value. */
export interface Refinements {
  readonly notNull?: boolean;
  readonly prefix?: string;
  readonly min?: { readonly value: number | Decimal; readonly inclusive: boolean };
  readonly max?: { readonly value: number | Decimal; readonly inclusive: boolean };
  readonly minLength?: number;
  readonly maxLength?: number;
}

/** A list, set or tuple. */
export interface Sequence {
  readonly kind: "list" | "set" | "tuple";
  readonly elements: readonly Value[];
}

/** A map or object. Any text can be a key, so use `getOwn` and `setOwn` on a user's keys. */
export interface Mapping {
  readonly kind: "map" | "object";
  readonly entries: Readonly<Record<string, Value>>;
}

/** A value where the schema says dynamic, with the type that it turned out to have. */
export interface DynamicValue {
  readonly kind: "dynamic";
  readonly type: Type;
  readonly value: Value;
}
