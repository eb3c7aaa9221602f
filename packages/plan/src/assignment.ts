/** Someone who wants one of several candidates. */
export interface Seeker {
  /** The candidates worth asking about, in order of preference. */
  readonly options: readonly number[];
  /** Seekers of one kind give the same answer on every candidate, so only one of them is asked. */
  readonly kind: string;
}

export type Suits<S> = (seeker: S, candidate: number) => boolean;

/** Gives as many seekers as possible a candidate of their own. */
export class Assignment<S extends Seeker> {
  /** Who has each candidate. */
  readonly owners = new Map<number, S>();
  #waiting: readonly S[];

  constructor(seekers: readonly S[]) {
    this.#waiting = seekers;
  }

  /** Each waiting seeker takes the one candidate that `choose` names for it, if any. */
  offer(choose: (seeker: S) => number | undefined): void {
    this.#waiting = this.#waiting.filter((seeker) => {
      const candidate = choose(seeker);
      if (candidate !== undefined) this.owners.set(candidate, seeker);
      return candidate === undefined;
    });
  }

  /** In turn, each waiting seeker takes its first free option that suits it. */
  takeFirst(suits: Suits<S>): void {
    const firstFree = new Map<readonly number[], number>();
    const firstUntried = new Map<string, number>();
    this.offer((seeker) => {
      const { options, kind } = seeker;
      let at = firstFree.get(options) ?? 0;
      while (this.owners.has(options[at] ?? -1)) at++;
      firstFree.set(options, at);
      for (at = Math.max(at, firstUntried.get(kind) ?? 0); at < options.length; at++) {
        const candidate = options[at] ?? -1;
        if (!this.owners.has(candidate) && suits(seeker, candidate)) break;
      }
      firstUntried.set(kind, at);
      return options[at];
    });
  }

  /** For each seeker still waiting, others move over if that frees a candidate (Kuhn's method). */
  makeRoom(suits: Suits<S>): void {
    // What one search has ruled out stays so for the others of its round, which keeps a round linear.
    for (let before = -1; this.#waiting.length > 0 && this.owners.size > before; ) {
      before = this.owners.size;
      const round: Round = { visited: new Set(), firstUntried: new Map() };
      this.#waiting = this.#waiting.filter((seeker) => !this.#shiftFor(seeker, suits, round));
    }
  }

  /** Searches depth first for a chain of moves that ends at a free candidate, and makes them. */
  #shiftFor(start: S, suits: Suits<S>, round: Round): boolean {
    const chain: { seeker: S; wants: number }[] = [];
    for (let seeker: S | undefined = start; seeker; ) {
      const wants = nextOption(seeker, suits, round);
      if (wants === undefined) {
        seeker = chain.pop()?.seeker;
        continue;
      }
      chain.push({ seeker, wants });
      seeker = this.owners.get(wants);
    }
    for (const { seeker, wants } of chain) this.owners.set(wants, seeker);
    return chain.length > 0;
  }
}

interface Round {
  readonly visited: Set<number>;
  readonly firstUntried: Map<string, number>;
}

function nextOption<S extends Seeker>(
  seeker: S,
  suits: Suits<S>,
  { visited, firstUntried }: Round,
): number | undefined {
  for (let at = firstUntried.get(seeker.kind) ?? 0; at < seeker.options.length; at++) {
    const candidate = seeker.options[at] ?? -1;
    firstUntried.set(seeker.kind, at + 1);
    if (visited.has(candidate) || !suits(seeker, candidate)) continue;
    visited.add(candidate);
    return candidate;
  }
  return undefined;
}
