import type { Value } from "@planwright/types";
import type { Argument } from "../../probe/arguments.ts";
import type { Sampler } from "../../probe/sampler.ts";
import type { Members } from "../../probe/values.ts";
import type { IsSensitive } from "./diff.ts";

/** A valid configuration of one type, from which trials start. */
export interface Start {
  readonly members: Members;
  readonly config: Value;
  /** The stored object that it stands for, if any. */
  readonly state: Value;
  /** For each argument, a valid configuration that sets it, to an unknown value if no other was found. */
  readonly settings: ReadonlyMap<Argument, Value | undefined>;
  readonly sampler: Sampler;
  readonly isSensitive: IsSensitive;
  /** Reports a difference, unless one with the same cause has been. */
  found(cause: string, text: string): void;
}

/** What the trials of one type came to. */
export interface Tally {
  validations: number;
  edits: number;
  /** The arguments that the old provider updates in place. */
  readonly inPlace: Set<string>;
}
