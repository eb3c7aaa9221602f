/** Seeded choices. The cases depend on each other's results, which suits a plain generator. */
export interface Random {
  chance(probability: number): boolean;
  pick<T>(options: readonly T[]): T;
  /** From `min` to `max` results. */
  some<T>(min: number, max: number, make: (index: number) => T): T[];
}

export function randomFrom(seed: number, index: number): Random {
  let state = (Math.imul(seed, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b)) >>> 0;
  const next = () => {
    state = (state + 0x9e3779b9) >>> 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const again = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((again ^ (again >>> 15)) >>> 0) / 2 ** 32;
  };
  const below = (limit: number) => Math.floor(next() * limit);
  return {
    chance: (probability) => next() < probability,
    pick: (options) => options[below(options.length)] as never,
    some: (min, max, make) =>
      Array.from({ length: min + below(max - min + 1) }, (_, at) => make(at)),
  };
}
