/** A package's place among the layers. */
export interface Layer {
  /** The siblings directly beneath it. It may also import whatever they may. */
  readonly imports: readonly string[];
  /** Whether it does no I/O. */
  readonly pure?: true;
}

/** The layers, by folder under `packages/`. */
export const layers: Readonly<Record<string, Layer>> = {
  types: { imports: [], pure: true },
  schema: { imports: ["types"], pure: true },
  plan: { imports: ["schema"], pure: true },
  flatmap: { imports: ["types"], pure: true },
  protocol: { imports: [] },
  provider: { imports: ["plan", "flatmap", "protocol"] },
  legacy: { imports: ["provider"] },
  mux: { imports: ["provider"] },
  rest: { imports: ["provider"] },
  testing: { imports: ["provider"] },
  cli: { imports: ["legacy", "mux", "rest", "testing"] },
};

/** Every sibling that the package `id` may import. */
export function layersBeneath(id: string): ReadonlySet<string> {
  return new Set(layers[id]?.imports.flatMap((below) => [below, ...layersBeneath(below)]));
}
