import type { Value } from "@planwright/types";

/** What is known of one member beyond the protocol's schema. A fact that is missing could not be told. */
export interface Facts {
  default?: Value;
  /** The environment variable that overrides `default`. */
  variable?: string;
  /** What a provider's argument is when left out, while no environment variable is set. */
  settlesOn?: Value;
  /** It gets a value when left out, but not the same one each time. */
  varyingDefault?: boolean;
  forceNew?: boolean;
  integer?: boolean;
  /** A block that the provider fills in when it is left out. */
  computed?: boolean;
  /** A computed value that an update leaves as it is. */
  kept?: boolean;
  /** The plan holds something other than what was configured. */
  rewritten?: boolean;
  /** A change planned nothing. */
  suppressed?: boolean;
  /** Its functions and constraints in the Go source. */
  unported?: readonly string[];
}

export interface Recovered {
  /** By dotted name. */
  readonly facts: Map<string, Facts>;
  /** Why nothing could be planned. */
  readonly failure?: string;
  readonly legacy?: boolean;
  /** The handlers and hooks in the Go source, if the facts are from there. */
  readonly functions?: readonly string[];
  /** In seconds, by operation. */
  readonly timeouts?: Readonly<Record<string, number>>;
}

export const NOTHING: Recovered = { facts: new Map() };
