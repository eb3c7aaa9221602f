import { checkDepth, fail } from "../error.ts";
import { getOwn, setOwn } from "../record.ts";
import { asBuffer, decodeUtf8, freshKey, normalizeText } from "../text.ts";
import { PRIMITIVES, type Type } from "../type.ts";
import { Scanner } from "./scanner.ts";

/** Reads a type from Terraform's JSON form of it: parsed, as text, or as the bytes of that text. */
export function parseType(json: unknown): Type {
  if (ArrayBuffer.isView(json)) return parseTypeText(decodeUtf8(asBuffer(json as Uint8Array)));
  if (typeof json === "string" && /^\s*["[]/.test(json)) return parseTypeText(json);
  return typeFromJson(json);
}

/** Reads a type from parsed JSON. */
export function typeFromJson(json: unknown): Type {
  let text: string;
  try {
    text = JSON.stringify(json) ?? "";
  } catch {
    fail("invalid type: it is not JSON data, or is nested too deeply");
  }
  return parseTypeText(text);
}

/** Reads a type from JSON text. That of a dynamic value can be as long as the value. */
export function parseTypeText(text: string): Type {
  const scanner = new Scanner(text, "type");
  const type = read(scanner, 0);
  scanner.end();
  return type;
}

function read(scanner: Scanner, depth: number): Type {
  if (!scanner.skip("[")) {
    const type = scanner.peek() === '"' ? getOwn<Type>(PRIMITIVES, scanner.string()) : undefined;
    return type ?? scanner.expected('"string", "number", "bool", "dynamic" or an array');
  }
  checkDepth(depth);
  const kind = scanner.string();
  scanner.expect(",");
  const type = readArguments(scanner, kind, depth + 1);
  scanner.expect("]");
  return type;
}

function readArguments(scanner: Scanner, kind: string, depth: number): Type {
  if (kind === "object") return readObject(scanner, depth);
  if (kind === "tuple") return readTuple(scanner, depth);
  if (kind === "list" || kind === "set" || kind === "map") {
    return { kind, element: read(scanner, depth) };
  }
  return scanner.expected('the kind "list", "set", "map", "tuple" or "object"');
}

/** Most JSON arrays repeat one element type, which is then read once and shared. */
function readTuple(scanner: Scanner, depth: number): Type {
  const elements: Type[] = [];
  let previous: Type | undefined;
  let previousText = "";
  for (let more = scanner.open("[", "]"); more; more = scanner.next("]")) {
    if (previous === undefined || !scanner.skip(previousText)) {
      scanner.peek();
      const start = scanner.position;
      previous = read(scanner, depth);
      previousText = scanner.text.slice(start, scanner.position);
    }
    elements.push(previous);
  }
  return { kind: "tuple", elements };
}

function readObject(scanner: Scanner, depth: number): Type {
  const attributes: Record<string, Type> = {};
  for (let more = scanner.open("{", "}"); more; more = scanner.next("}")) {
    setOwn(attributes, freshKey(attributes, scanner.key()), read(scanner, depth));
  }
  if (!scanner.skip(",") || scanner.skip("null")) return { kind: "object", attributes };

  const optional = new Set<string>();
  for (let more = scanner.open("[", "]"); more; more = scanner.next("]")) {
    const name = normalizeText(scanner.string());
    if (!Object.hasOwn(attributes, name)) scanner.expected("a declared attribute as optional");
    optional.add(name);
  }
  if (optional.size === 0) return { kind: "object", attributes };
  return { kind: "object", attributes, optional: [...optional] };
}
