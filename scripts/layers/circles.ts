/** For each file, the files that it imports. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

/**
 * Strongly connected components, by mutual reachability.
 *
 * Gives each group of two or more files that import one another, directly or not, with its files
 * sorted. It is quadratic, which a package's few hundred files can afford.
 */
export function findCircles(graph: ImportGraph): string[][] {
  const reach = new Map([...graph.keys()].map((file) => [file, reachableFrom(graph, file)]));
  return [...reach].flatMap(([file, reached]) => {
    const circle = [...reached].filter((other) => reach.get(other)?.has(file)).sort();
    return circle.length > 1 && circle[0] === file ? [circle] : [];
  });
}

function reachableFrom(graph: ImportGraph, start: string): Set<string> {
  const reached = new Set([start]);
  for (const file of reached) for (const next of graph.get(file) ?? []) reached.add(next);
  return reached;
}
