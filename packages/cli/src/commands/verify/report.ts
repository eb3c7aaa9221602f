import { isDecimal, type Json } from "@planwright/types";

export const HIDDEN = "(sensitive value)";

/** A shorter secret would be found inside every other word. Its own path hides it. */
const SHORTEST_SECRET = 4;

/** What `verify` has found. Nothing is printed until every secret is known. */
export class Report {
  readonly #differences = new Map<string, Set<string>>();
  readonly #notes = new Set<string>();
  readonly #secrets = new Set<string>();
  readonly compared: string[] = [];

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

  /** Hides each part of `value` wherever it turns up, in a provider's messages too. */
  hide(value: Json | undefined): void {
    if (typeof value === "object" && value !== null && !isDecimal(value)) {
      for (const each of Object.values(value)) this.hide(each);
    } else if (value !== null && value !== undefined && typeof value !== "boolean") {
      const text = String(value);
      if (text.trim().length < SHORTEST_SECRET) return;
      this.#secrets.add(text).add(JSON.stringify(text).slice(1, -1));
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
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
