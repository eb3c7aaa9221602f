// Lays out generated TypeScript.
import { dynamicToJson, stringifyJson, type Value } from "@planwright/types";

const WIDTH = 96;

export type Lines = readonly (string | false | undefined)[];

export function joined(lines: Lines): string {
  return lines.filter((line) => typeof line === "string").join("\n");
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

/** An object literal with one property, or comment, to a line. */
export function object(lines: Lines): string {
  const body = joined(lines);
  return body === "" ? "{}" : `{\n${indented(body)}\n}`;
}

/** An object literal on one line, if that is short. */
export function record(properties: Lines): string {
  const present = properties.filter((each) => typeof each === "string");
  const line = `{ ${present.join(", ")} }`;
  const fits = present.length > 0 && line.length <= WIDTH - 20 && !line.includes("\n");
  return fits ? line : object(present.map((each) => `${each},`));
}

/** Method calls on `head`: on its line if that is short, and otherwise one to a line. */
export function chain(head: string, calls: Lines): string {
  const present = calls.filter((each) => typeof each === "string");
  const line = head + present.join("");
  if (present.length === 0 || (line.split("\n").at(-1) ?? "").length <= WIDTH - 20) return line;
  return `${head}\n${indented(present.join("\n"))}`;
}

export function property(name: string, code: string): string {
  if (name === "__proto__") return `[${quoted(name)}]: ${code}`;
  return `${/^[a-z_]\w*$/i.test(name) ? name : quoted(name)}: ${code}`;
}

export function quoted(text: string): string {
  return asJavaScript(JSON.stringify(text));
}

export function literal(value: Value): string {
  return asJavaScript(stringifyJson(dynamicToJson(value)));
}

/** In code, the key `__proto__` sets a prototype, and U+2028 and U+2029 count as line ends. */
function asJavaScript(json: string): string {
  return json
    .replace(/"(?:[^"\\]|\\.)*":?/g, (token) =>
      token === '"__proto__":' ? '["__proto__"]:' : token,
    )
    .replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}

export function comment(text: string): string {
  const lines = text
    .replace(/\s+/g, " ")
    .match(new RegExp(`\\S.{0,${WIDTH - 10}}(?= |$)|\\S+`, "g"));
  return (lines ?? []).map((line) => `// ${line}`).join("\n");
}

/** Marks what the author has to take from the old provider's source. */
export function todo(text: string): string {
  return comment(`TODO: ${text}`);
}

export function stub(handler: string, typeName: string): string {
  return `${handler}() ${throwing(`${handler} of ${typeName}`)},`;
}

/** The body of a stub. `verify` looks for these words. */
export function throwing(what: string): string {
  return object([`throw new Error(${quoted(`${what} is not ported yet.`)});`]);
}

/** Precedes the name of a shared schema, until its file is imported. */
export const SHARED_MARK = "\u0001";

/** Imports those of `names` that the code uses, outside its strings and comments. */
export function importLine(names: readonly string[], from: string, code: string): string | false {
  const bare = code.replace(/"(?:[^"\\\n]|\\.)*"|\/\/.*/g, "");
  const words = new Set(bare.match(/(?<![\w.])\w+\b(?!:)/g));
  const used = names.filter((name) => words.has(name.replace(/^type /, "")));
  return used.length > 0 && `import ${record(used)} from ${quoted(from)};`;
}

export function camelCase(name: string): string {
  return name.replace(/[^a-z0-9]+(.?)/gi, (_, letter: string) => letter.toUpperCase());
}

export function duration(seconds: number): string {
  if (seconds > 0 && seconds % 3600 === 0) return `${seconds / 3600}h`;
  return seconds > 0 && seconds % 60 === 0 ? `${seconds / 60}m` : `${seconds}s`;
}
