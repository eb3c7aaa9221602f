/** What the command line asks of a suite. */
export interface SuiteOptions {
  /** The same seed gives the same cases. */
  readonly seed: number;
  /** How many random cases to run, if not the suite's own number. */
  readonly cases: number | undefined;
}

/** What a suite found. */
export interface SuiteResult {
  readonly cases: number;
  /** One description for each difference that docs/conformance.md does not list. */
  readonly differences: readonly string[];
  /** Lines to print either way, such as what the cases covered. */
  readonly notes?: readonly string[];
}

/** A suite is a folder beside this file whose `suite.ts` exports this function as `run`. */
export type Suite = (options: SuiteOptions) => Promise<SuiteResult>;
