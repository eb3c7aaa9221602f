import { decimal, isValueError, parseType } from "../src/index.ts";

export const [string, number, bool, dynamic] = ["string", "number", "bool", "dynamic"].map(
  parseType,
);

export const list = (...elements) => ({ kind: "list", elements });
export const set = (...elements) => ({ kind: "set", elements });
export const tuple = (...elements) => ({ kind: "tuple", elements });
export const map = (entries) => ({ kind: "map", entries });
export const object = (entries) => ({ kind: "object", entries });
export const typed = (type, value) => ({ kind: "dynamic", type: parseType(type), value });

export const big = decimal("9007199254740993");

/** The message of the `ValueError` that `action` must throw. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (isValueError(error)) return error.message;
    throw error;
  }
  throw new Error("Nothing was refused.");
}

/** Bytes from hexadecimal, with 'quoted' runs as UTF-8. */
export function bytes(spelling) {
  const parts = spelling
    .split("'")
    .map((part, index) =>
      index % 2 ? Buffer.from(part) : Buffer.from(part.replaceAll(" ", ""), "hex"),
    );
  return new Uint8Array(Buffer.concat(parts));
}
