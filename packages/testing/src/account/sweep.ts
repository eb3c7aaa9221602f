import type { Duration } from "@planwright/provider";
import { millisecondsIn } from "@planwright/provider/internal";
import { type OptionNames, requireKnownOptions } from "@planwright/schema/internal";
import { madeAt } from "./unique-name.ts";

/** Finds and deletes one kind of object in a test account. */
export interface Sweeper<T = unknown> {
  /** Names the kind in the result and in errors. */
  readonly kind: string;
  /** Every object of the kind. `sweep` picks those that tests made. */
  list(): Iterable<T> | AsyncIterable<T> | Promise<Iterable<T>>;
  /** The name, or any other text in which the test put `uniqueName()`. */
  nameOf(object: T): string;
  delete(object: T): unknown;
}

/** Options for `sweep`. */
export interface SweepOptions {
  /** Anything younger may belong to a test that is still running. Defaults to one hour. */
  readonly olderThan?: Duration;
  /** Deletes nothing, and gives what it would have deleted. */
  readonly dryRun?: boolean;
}

/** An object that `sweep` deleted. */
export interface Swept {
  readonly kind: string;
  readonly name: string;
}

const OPTIONS: OptionNames<SweepOptions> = { olderThan: true, dryRun: true };

/**
 * Deletes what killed tests left behind: only objects named by `uniqueName`, one sweeper after another.
 * A failure does not stop the rest. It then rejects with an `AggregateError` that names each.
 */
export async function sweep(
  sweepers: readonly Sweeper[],
  options: SweepOptions = {},
): Promise<Swept[]> {
  requireKnownOptions("sweep", options, OPTIONS);
  const latest = Date.now() - millisecondsIn(options.olderThan ?? "1h", "olderThan");
  const swept: Swept[] = [];
  const errors: Error[] = [];
  const attempt = async (what: string, work: () => Promise<void>) => {
    await work().catch((cause) => errors.push(new Error(`${what} failed: ${cause}`, { cause })));
  };
  for (const sweeper of sweepers) {
    const { kind } = sweeper;
    // Deleting between the pages of a listing would shift objects out of it.
    const leftovers: { object: unknown; name: string }[] = [];
    await attempt(`Listing each ${kind}`, async () => {
      for await (const object of await sweeper.list()) {
        const name = sweeper.nameOf(object);
        if ((madeAt(name) ?? Number.POSITIVE_INFINITY) <= latest) leftovers.push({ object, name });
      }
    });
    for (const { object, name } of leftovers) {
      await attempt(`Deleting the ${kind} ${name}`, async () => {
        if (!options.dryRun) await sweeper.delete(object);
        swept.push({ kind, name });
      });
    }
  }
  if (errors.length === 0) return swept;
  throw new AggregateError(errors, errors.map(({ message }) => message).join("\n"));
}
