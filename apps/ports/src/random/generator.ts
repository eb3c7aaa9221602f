import { createHash, randomBytes } from "node:crypto";

/** Uniform choices: from the system's secure source, or repeatably from a seed. */
export class Generator {
  readonly #seed: string;
  #draws = 0;

  constructor(seed = "") {
    this.#seed = seed;
  }

  /** A number from 0 up to, but not including, `limit`. 256 bits leave no measurable bias. */
  below(limit: bigint): bigint {
    const bytes = this.#seed
      ? createHash("sha256")
          .update(`${this.#draws++}:${this.#seed}`)
          .digest()
      : randomBytes(32);
    return BigInt(`0x${bytes.toString("hex")}`) % limit;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Number(this.below(BigInt(items.length)))] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = Number(this.below(BigInt(last + 1)));
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}
