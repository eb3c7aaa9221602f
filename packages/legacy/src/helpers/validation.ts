import { Buffer } from "node:buffer";
import { type Check, v } from "@planwright/schema";
import { type Diagnostic, formatPath, getOwn, isUnknown, type Path } from "@planwright/types";
import type { ValidateDiagFunc, ValidateFunc, ValidationResult } from "../schema/schema.ts";

type Integer = number | bigint;
type Entries<T = unknown> = Readonly<Record<string, T>>;

/** Unlike Go's, these messages never quote the value, which may be a secret. */
function expect<T>(what: string, holds: (value: T) => boolean): ValidateFunc<T> {
  return (value, key) => (holds(value) ? undefined : { errors: [`expected ${key} to ${what}`] });
}

/** The formats are those of the native validators, under Go's messages. */
function passes(check: Check<string>): (text: string) => boolean {
  return (text) => check(text) === undefined;
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

function isAmong(options: readonly string[], value: string, ignoreCase: boolean): boolean {
  return options.some((it) =>
    ignoreCase ? it.toLowerCase() === value.toLowerCase() : it === value,
  );
}

function merge(results: readonly (ValidationResult | undefined)[]): ValidationResult {
  return {
    warnings: results.flatMap((it) => it?.warnings ?? []),
    errors: results.flatMap((it) => it?.errors ?? []),
  };
}

/** The diagnostics for what a `validateFunc` found. */
export function toDiagFunc<T>(validator: ValidateFunc<T>, key?: string): ValidateDiagFunc<T> {
  return (value, path) => {
    const { warnings = [], errors = [] } = validator(value, key ?? formatPath(path)) ?? {};
    const as = (severity: Diagnostic["severity"]) => (summary: string) => ({
      severity,
      summary,
      detail: "",
      path,
    });
    return [...warnings.map(as("warning")), ...errors.map(as("error"))];
  };
}

/** Every validator must pass. */
export function all<T>(...validators: ValidateFunc<T>[]): ValidateFunc<T> {
  return (value, key) => merge(validators.map((it) => it(value, key)));
}

/** One validator must pass. */
export function any<T>(...validators: ValidateFunc<T>[]): ValidateFunc<T> {
  return (value, key) => {
    const results = validators.map((it) => it(value, key));
    return results.some((it) => !it?.errors?.length && !it?.warnings?.length)
      ? undefined
      : merge(results);
  };
}

/** Every validator must pass. */
export function allDiag<T>(...validators: ValidateDiagFunc<T>[]): ValidateDiagFunc<T> {
  return (value, path) => validators.flatMap((it) => it(value, path) ?? []);
}

/** One validator must pass. */
export function anyDiag<T>(...validators: ValidateDiagFunc<T>[]): ValidateDiagFunc<T> {
  return (value, path) => {
    const results = validators.map((it) => it(value, path) ?? []);
    return results.some((it) => it.length === 0) ? [] : results.flat();
  };
}

/** Not `""`, `0` or `false`. */
export const noZeroValues: ValidateFunc<string | Integer | boolean> = expect(
  "not be zero or empty",
  Boolean,
);

/** From `min` to `max`, both included. */
export const intBetween = (min: Integer, max: Integer) =>
  expect<Integer>(`be in the range (${min} - ${max})`, (it) => it >= min && it <= max);
/** `min` or more. */
export const intAtLeast = (min: Integer) =>
  expect<Integer>(`be at least (${min})`, (it) => it >= min);
/** `max` or less. */
export const intAtMost = (max: Integer) =>
  expect<Integer>(`be at most (${max})`, (it) => it <= max);
/** A multiple of `divisor`. */
export const intDivisibleBy = (divisor: Integer) =>
  expect<Integer>(`be divisible by ${divisor}`, (it) => BigInt(it) % BigInt(divisor) === 0n);
/** One of these. */
export const intInSlice = (valid: readonly Integer[]) =>
  expect<Integer>(`be one of [${valid.join(" ")}]`, (it) => valid.map(BigInt).includes(BigInt(it)));
/** None of these. */
export const intNotInSlice = (invalid: readonly Integer[]) =>
  expect<Integer>(
    `not be one of [${invalid.join(" ")}]`,
    (it) => !invalid.map(BigInt).includes(BigInt(it)),
  );

export { intAtLeast as floatAtLeast, intAtMost as floatAtMost, intBetween as floatBetween };

/** Not `""`. */
export const stringIsNotEmpty = expect<string>("not be an empty string", (it) => it !== "");
/** More than white space. */
export const stringIsNotWhiteSpace = expect<string>(
  "not be an empty string or whitespace",
  (it) => it.trim() !== "",
);
/** `""`. */
export const stringIsEmpty = expect<string>("be an empty string", (it) => it === "");
/** Nothing but white space. */
export const stringIsWhiteSpace = expect<string>(
  "be an empty string or whitespace",
  (it) => it.trim() === "",
);
/** From `min` to `max` bytes of UTF-8, as Go counts length. */
export const stringLenBetween = (min: number, max: number) =>
  expect<string>(
    `have a length in the range (${min} - ${max})`,
    (it) => Buffer.byteLength(it) >= min && Buffer.byteLength(it) <= max,
  );
/** Matches the pattern. */
export const stringMatch = (pattern: RegExp, message = "") =>
  expect<string>(
    message ? `be valid (${message})` : `match ${pattern}`,
    (it) => it.search(pattern) !== -1,
  );
/** Does not match the pattern. */
export const stringDoesNotMatch = (pattern: RegExp, message = "") =>
  expect<string>(
    message ? `be valid (${message})` : `not match ${pattern}`,
    (it) => it.search(pattern) === -1,
  );
/** One of these. */
export const stringInSlice = (valid: readonly string[], ignoreCase = false) =>
  expect<string>(`be one of ${JSON.stringify(valid)}`, (it) => isAmong(valid, it, ignoreCase));
/** None of these. */
export const stringNotInSlice = (invalid: readonly string[], ignoreCase = false) =>
  expect<string>(
    `not be any of ${JSON.stringify(invalid)}`,
    (it) => !isAmong(invalid, it, ignoreCase),
  );
/** Holds none of these characters. */
export const stringDoesNotContainAny = (characters: string) =>
  expect<string>(
    `not contain any of ${JSON.stringify(characters)}`,
    (it) => ![...characters].some((one) => it.includes(one)),
  );
/** Standard, padded Base64 that is not empty. */
export const stringIsBase64 = expect<string>("be a base64 string", (it) => {
  const text = it.replace(/[\r\n]/g, "");
  return text.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(text);
});
/** JSON text, or `""`. */
export const stringIsJSON = expect<string>(
  "be valid JSON",
  (it) => it === "" || passes(v.json())(it),
);
/** A regular expression, in JavaScript's syntax. */
export const stringIsValidRegExp = expect<string>("be a regular expression", (it) =>
  succeeds(() => new RegExp(it)),
);

/** A UUID, in either letter case. */
export const isUUID = expect<string>("be a valid UUID", passes(v.uuid()));
/** A time such as `2024-02-29T12:00:00Z`. */
export const isRFC3339Time = expect<string>("be a valid RFC3339 date", passes(v.timestamp()));
/** A URL with a host and one of these schemes. As in Go, its path may hold spaces. */
export const isURLWithScheme = (schemes: readonly string[]) =>
  expect<string>(
    `be a URL with a host and a scheme of: ${schemes.join(",")}`,
    (it) =>
      /^[^:]+:\/\/[^/]/.test(it) &&
      URL.canParse(it) &&
      schemes.includes(new URL(it).protocol.slice(0, -1)),
  );
/** An `https` URL. */
export const isURLWithHTTPS = isURLWithScheme(["https"]);
/** An `http` or `https` URL. */
export const isURLWithHTTPorHTTPS = isURLWithScheme(["http", "https"]);

/** An IPv4 or IPv6 address. */
export const isIPAddress = expect<string>("contain a valid IP", passes(v.ip()));
/** An IPv4 address. */
export const isIPv4Address = expect<string>(
  "contain a valid IPv4 address",
  passes(v.ip({ version: 4 })),
);
/** An IPv6 address. As in Go, an IPv4 address passes too. */
export const isIPv6Address = expect<string>("contain a valid IPv6 address", passes(v.ip()));
/** An address and a prefix length, such as `10.0.0.0/8`. As in Go, the length may have leading zeros. */
export const isCIDR = expect<string>("be a valid CIDR Value", (it) =>
  passes(v.cidr())(it.replace(/\/0+(?=\d)/, "/")),
);
/** A hardware address of 6, 8 or 20 bytes. */
export const isMACAddress = expect<string>(
  "be a valid MAC address",
  (it) =>
    /^(?:[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2})+|[\da-f]{4}(?:\.[\da-f]{4})+)$/i.test(it) &&
    [12, 16, 40].includes(it.replace(/[:.-]/g, "").length),
);
/** From 1 to 65535. */
export const isPortNumber = intBetween(1, 65535);
/** From 0 to 65535. */
export const isPortNumberOrZero = intBetween(0, 65535);

function eachEntry<T>(
  what: "key" | "value",
  validator: ValidateFunc<string>,
): ValidateDiagFunc<Entries<T>> {
  return (map, path) =>
    Object.entries(map).flatMap(
      ([key, value]) =>
        toDiagFunc(validator, `the map's ${what}`)(what === "key" ? key : String(value), [
          ...path,
          { kind: "key", key },
        ]) ?? [],
    );
}

/** Each key of a map has from `min` to `max` bytes. */
export const mapKeyLenBetween = (min: number, max: number) =>
  eachEntry("key", stringLenBetween(min, max));
/** Each value of a map has from `min` to `max` bytes. */
export const mapValueLenBetween = (min: number, max: number) =>
  eachEntry<string>("value", stringLenBetween(min, max));
/** Each key of a map matches the pattern. */
export const mapKeyMatch = (pattern: RegExp, message = "") =>
  eachEntry("key", stringMatch(pattern, message));
/** Each value of a map matches the pattern. */
export const mapValueMatch = (pattern: RegExp, message = "") =>
  eachEntry<string>("value", stringMatch(pattern, message));

/**
 * For `validateRawResourceConfigFuncs`: warns a user who sets `old` although the CLI could send its
 * write-only twin. Both are dotted keys, in which `*` is every element of a list or set.
 */
export function preferWriteOnlyAttribute(old: string, writeOnly: string) {
  const warn = (value: unknown, [name, ...rest]: readonly string[], path: Path): Diagnostic[] => {
    if (value === null || value === undefined) return [];
    if (name === undefined) {
      const detail = `${writeOnly} does the same as ${old}, and is not kept in the state. Use it instead.`;
      return [
        {
          severity: "warning",
          summary: "Available Write-only Attribute Alternative",
          detail,
          path,
        },
      ];
    }
    if (isUnknown(value)) return [];
    if (!Array.isArray(value))
      return warn(getOwn(value as Entries, name), rest, [...path, { kind: "attribute", name }]);
    return value.flatMap((element, index) =>
      name === "*" || name === String(index)
        ? warn(element, rest, [...path, { kind: "index", index }])
        : [],
    );
  };
  return (
    _ctx: unknown,
    request: { readonly rawConfig: unknown; readonly writeOnlyAttributesAllowed: boolean },
  ) => (request.writeOnlyAttributesAllowed ? warn(request.rawConfig, old.split("."), []) : []);
}
