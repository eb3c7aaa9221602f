import { isDecimal, type Json } from "@planwright/types";

export const HIDDEN = "(sensitive value)";

/** A shorter secret would be found inside every other word. Its own path hides it. */
const SHORTEST_SECRET = 4;

/** What `verify` has found. Nothing is printed until every secret is known. */
export class Report {
  readonly #differences = new Map<string, Set<string>>();
  readonly #notes = new Set<string>();
  readonly #secrets = new Set<string>();
  /** For each subject and aspect, why it was not compared, or null once it has been. */
  readonly #coverage = new Map<string, Map<string, string | null>>();
  /** What the last line sums up. */
  readonly totals: string[] = [];

  get count(): number {
    return [...this.#differences.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** `subject` is an address, or a type such as `resource acme_tour`. */
  difference(subject: string, text: string): void {
    this.#differences.set(subject, (this.#differences.get(subject) ?? new Set()).add(text));
  }

  /** Something to know that is no difference, such as what could not be compared. */
  note(text: string): void {
    this.#notes.add(text);
  }

  compared(subject: string, ...aspects: readonly string[]): void {
    for (const aspect of aspects) this.#aspectsOf(subject).set(aspect, null);
  }

  /** It stands until `compared` is called for the same aspect. */
  notCompared(subject: string, reason: string, ...aspects: readonly string[]): void {
    const known = this.#aspectsOf(subject);
    for (const aspect of aspects) if (known.get(aspect) !== null) known.set(aspect, reason);
  }

  /** What had to be compared and could not be. It counts as a difference. */
  incomparable(subject: string, aspect: string, reason: string): void {
    this.notCompared(subject, "see above", aspect);
    this.difference(subject, `${aspect} could not be compared: ${reason}`);
  }

  #aspectsOf(subject: string): Map<string, string | null> {
    const aspects = this.#coverage.get(subject) ?? new Map();
    this.#coverage.set(subject, aspects);
    return aspects;
  }

  /** Takes out the differences of `subject` whose printed text starts with `start`, and gives those. */
  withdraw(subject: string, start: string): string[] {
    const texts = this.#differences.get(subject) ?? new Set<string>();
    return [...texts].filter((text) => this.redact(text).startsWith(start) && texts.delete(text));
  }

  /** Hides each part of `value` wherever it turns up, in a provider's messages too. */
  hide(value: Json | undefined): void {
    if (typeof value === "object" && value !== null && !isDecimal(value)) {
      for (const each of Object.values(value)) this.hide(each);
    } else if (value !== null && value !== undefined && typeof value !== "boolean") {
      const text = String(value);
      if (text.trim().length < SHORTEST_SECRET) return;
      const escaped = [
        JSON.stringify(text).slice(1, -1),
        encodeURIComponent(Buffer.from(text).toString()),
      ];
      // Trials change the letter case of stored values.
      for (const each of [text, text.toUpperCase(), text.toLowerCase(), ...escaped])
        this.#secrets.add(each);
    }
  }

  redact(text: string): string {
    const longestFirst = [...this.#secrets].sort((a, b) => b.length - a.length);
    const pieces = longestFirst.reduce(
      (all, secret) => (text.includes(secret) ? all.flatMap((each) => each.split(secret)) : all),
      [text],
    );
    return pieces.join(HIDDEN);
  }

  /** The differences and notes. */
  findings(): string[] {
    const sections = [...this.#differences, ["Notes", this.#notes] as const];
    const indented = (text: string) => `  ${this.redact(text).replace(/\n+/g, "\n    ")}`;
    return sections
      .filter(([, lines]) => lines.size > 0)
      .map(([subject, lines]) => [subject, ...[...lines].map(indented)].join("\n"));
  }

  /** What was and was not compared, for each subject. */
  coverage(): string[] {
    return [...this.#coverage].flatMap(([subject, aspects]) => {
      const reasons = [...new Set([null, ...aspects.values()])];
      const lines = reasons.flatMap((reason) => {
        const names = [...aspects].flatMap(([name, its]) => (its === reason ? name : []));
        if (names.length === 0) return [];
        return reason === null
          ? `  compared: ${names.join(", ")}`
          : `  not compared: ${names.join(", ")} (${reason})`;
      });
      return [subject, ...lines];
    });
  }
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
