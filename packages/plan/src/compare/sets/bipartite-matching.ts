/** A planned element, with its edges to the prior elements that it may match. */
export interface Vertex {
  /** The candidates worth asking about, in order of preference. */
  readonly options: readonly number[];
  /** Vertices of one kind give the same answer on every candidate, so only one of them is asked. */
  readonly kind: string;
}

export type Suits<S> = (vertex: S, candidate: number) => boolean;

/**
 * Maximum bipartite matching between the elements of two sets.
 *
 * An element with unknown parts can match several candidates, so taking the first could leave
 * another unmatched. Greedy passes settle most elements, and augmenting paths settle the rest.
 */
export class BipartiteMatching<S extends Vertex> {
  /** The vertex that each candidate is matched with. */
  readonly owners = new Map<number, S>();
  #waiting: readonly S[];

  constructor(unpaired: readonly S[]) {
    this.#waiting = unpaired;
  }

  /** Each unmatched vertex takes the one candidate that `choose` names for it, if any. */
  offer(choose: (vertex: S) => number | undefined): void {
    this.#waiting = this.#waiting.filter((vertex) => {
      const candidate = choose(vertex);
      if (candidate !== undefined) this.owners.set(candidate, vertex);
      return candidate === undefined;
    });
  }

  /** In turn, each unmatched vertex takes its first free option that suits it. */
  takeFirst(suits: Suits<S>): void {
    const firstFree = new Map<readonly number[], number>();
    const firstUntried = new Map<string, number>();
    this.offer((vertex) => {
      const { options, kind } = vertex;
      let at = firstFree.get(options) ?? 0;
      while (this.owners.has(options[at] ?? -1)) at++;
      firstFree.set(options, at);
      for (at = Math.max(at, firstUntried.get(kind) ?? 0); at < options.length; at++) {
        const candidate = options[at] ?? -1;
        if (!this.owners.has(candidate) && suits(vertex, candidate)) break;
      }
      firstUntried.set(kind, at);
      return options[at];
    });
  }

  /** Kuhn's algorithm: looks for an augmenting path from each vertex that is still unmatched. */
  augment(suits: Suits<S>): void {
    // What one search has ruled out stays so for the others of its round, which keeps a round linear.
    for (let before = -1; this.#waiting.length > 0 && this.owners.size > before; ) {
      before = this.owners.size;
      const round: Round = { visited: new Set(), firstUntried: new Map() };
      this.#waiting = this.#waiting.filter((vertex) => !this.#augmentFrom(vertex, suits, round));
    }
  }

  /** Searches depth first for an augmenting path, and flips its edges. */
  #augmentFrom(start: S, suits: Suits<S>, round: Round): boolean {
    const chain: { vertex: S; wants: number }[] = [];
    for (let vertex: S | undefined = start; vertex; ) {
      const wants = nextOption(vertex, suits, round);
      if (wants === undefined) {
        vertex = chain.pop()?.vertex;
        continue;
      }
      chain.push({ vertex, wants });
      vertex = this.owners.get(wants);
    }
    for (const { vertex, wants } of chain) this.owners.set(wants, vertex);
    return chain.length > 0;
  }
}

interface Round {
  readonly visited: Set<number>;
  readonly firstUntried: Map<string, number>;
}

function nextOption<S extends Vertex>(
  vertex: S,
  suits: Suits<S>,
  { visited, firstUntried }: Round,
): number | undefined {
  for (let at = firstUntried.get(vertex.kind) ?? 0; at < vertex.options.length; at++) {
    const candidate = vertex.options[at] ?? -1;
    firstUntried.set(vertex.kind, at + 1);
    if (visited.has(candidate) || !suits(vertex, candidate)) continue;
    visited.add(candidate);
    return candidate;
  }
  return undefined;
}
