import { camelCase, SHARED_MARK } from "./code.ts";
import { sourceFile } from "./source-file.ts";

/** Part of a schema: the fields of a block in either style, or one field of the shim's. */
export interface Part {
  readonly kind: "shim" | "native" | "field";
  readonly name: string;
  readonly code: string;
  /** Whether `name` is that of the Go function that made it. */
  readonly isNamed?: boolean;
}

/** Gives the code to write in the part's place. */
export type Share = (part: Part) => string;

export const NO_SHARING: Share = ({ code }) => code;

/** A shorter block reads better in place, unless Go has a name for it. */
const FEWEST_LINES = 8;

/**
 * Hash consing: writes each part that is used twice or more once, under src/schemas/. `generate` runs
 * twice and must make the same calls. The first run counts uses, with each part replaced by its
 * number, so that what is inside a repeated part is counted once.
 */
export function withSharing<T extends { readonly files: ReadonlyMap<string, string> }>(
  generate: (share: Share) => T,
): { result: T; files: Map<string, string> } {
  const numbers = new Map<string, number>();
  const calls: number[] = [];
  const first = generate(({ kind, name, code, isNamed }) => {
    // What two Go functions make is alike only by chance.
    const key = `${kind} ${isNamed ? name : ""} ${code}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    calls.push(numbers.get(key) ?? 0);
    return `\0${calls.at(-1)}\0`;
  });
  const uses = new Map<number, number>();
  const texts = [...numbers.keys(), ...first.files.values()];
  for (const text of texts) {
    for (const [, digits] of text.matchAll(/\0(\d+)\0/g))
      uses.set(Number(digits), (uses.get(Number(digits)) ?? 0) + 1);
  }

  const files = new Map<string, string>();
  const names = new Map<number, string>();
  const taken = new Set<string>();
  let next = 0;
  const result = generate((part) => {
    const number = calls[next++] ?? -1;
    const isShort =
      !part.isNamed &&
      part.code.split("\n").length < FEWEST_LINES &&
      !part.code.includes(SHARED_MARK);
    if ((uses.get(number) ?? 0) < 2 || isShort) return part.code;
    const name = names.get(number) ?? freshName(part, taken);
    if (!names.has(number))
      files.set(
        `src/schemas/${name}.ts`,
        sourceFile([], [], `export const ${name} = ${declared(part)};`),
      );
    names.set(number, name);
    return SHARED_MARK + name;
  });
  return { result, files };
}

/** Unique in any letter case, since it names a file too. */
function freshName({ name, kind }: Part, taken: Set<string>): string {
  const base = camelCase(name)
    .replace(/^[A-Z]/, (it) => it.toLowerCase())
    .replace(/^\d/, "_$&");
  const stem = /.(Schema|Fields)/.test(base)
    ? base
    : base + (kind === "field" ? "Schema" : "Fields");
  for (let count = 1; ; count++) {
    const candidate = count === 1 && stem !== "legacySchema" ? stem : `${stem}_${count}`;
    if (taken.size < taken.add(candidate.toLowerCase()).size) return candidate;
  }
}

function declared({ kind, code }: Part): string {
  if (kind === "shim") return `legacySchema(${code})`;
  return kind === "field" ? `${code} as const satisfies Schema` : code;
}
