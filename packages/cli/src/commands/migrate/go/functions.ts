// A Go function as code: the shim's own for a stock one, and otherwise a stub that says where it is.
import * as shim from "@planwright/legacy";
import { quoted, throwing } from "../code.ts";
import { type GoArgument, type GoFunction, type GoNumber, isFunction } from "./model.ts";

const SDK_FUNCTION =
  /^(?:(?:.*\/vendor\/)?github\.com\/hashicorp\/terraform[^.]*\/helper\/)(\w+)\.(\w+)$/;

/** Those that take any number of arguments, which Go passes as one slice. */
const VARIADIC = /\.(All|Any|AllDiag|AnyDiag|Sequence)$/;

/** Stock handlers that the shim does not export. */
const TRIVIAL: Readonly<Record<string, string>> = {
  "schema.Noop": "() => {}",
  "schema.NoopContext": "() => {}",
  "schema.RemoveFromState": '(d) => d.setId("")',
};

export function functionCode(go: GoFunction): string {
  return stockCode(go, functionCode) ?? `() => ${throwing(describe(go))}`;
}

/** Undefined unless it is stock through and through. */
export function whollyStockCode(go: GoFunction): string | undefined {
  return stockCode(go, whollyStockCode);
}

function stockCode(
  go: GoFunction,
  inner: (go: GoFunction) => string | undefined,
): string | undefined {
  const [, pkg = "", name = ""] =
    (go.Arguments ? /^(\w+)\.(\w+)$/ : SDK_FUNCTION).exec(go.Function) ?? [];
  const own = lowerFirst(name);
  const namespace = pkg === "schema" ? shim : (shim as Record<string, unknown>)[pkg];
  // A hash function made from a schema other than the set's own has to be written out.
  if (!Object.hasOwn(namespace ?? {}, own) || /^Hash(Resource|Schema)$/.test(name))
    return TRIVIAL[`${pkg}.${name}`];
  const callee = pkg === "schema" ? own : `${pkg}.${own}`;
  if (!go.Arguments) return callee;
  if (name === "PreferWriteOnlyAttribute")
    return `${callee}(${go.Arguments.map(pathCode).join(", ")})`;
  const given = VARIADIC.test(go.Function) ? go.Arguments.flat() : go.Arguments;
  const codes = given.map((each) => argumentCode(each, inner));
  return codes.includes(undefined) ? undefined : `${callee}(${codes.join(", ")})`;
}

function argumentCode(
  value: GoArgument,
  inner: (go: GoFunction) => string | undefined,
): string | undefined {
  if (typeof value === "string") return quoted(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (isFunction(value)) return inner(value);
  if ("Number" in value) return numberCode(value);
  if ("Pattern" in value) return patternCode(value.Pattern);
  if (!Array.isArray(value)) return undefined;
  const codes = value.map((each) => argumentCode(each, inner));
  return codes.includes(undefined) ? undefined : `[${codes.join(", ")}]`;
}

/** A `cty.Path` as a dotted key, with `*` for each index. */
function pathCode(path: GoArgument): string {
  return quoted((path as readonly { Name?: string }[]).map(({ Name = "*" }) => Name).join("."));
}

export function numberCode({ Number: text }: GoNumber): string {
  if (/^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text))) return `${text}n`;
  return String(Number(text.replace("Inf", "Infinity")));
}

/** Go's regular expression in JavaScript's syntax, unless it uses something that reads otherwise there. */
export function patternCode(pattern: string): string | undefined {
  const [, flags = "", body = ""] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
  const tokens = body.match(/\\.|\(\?.|\[\^?\]|\[:|./gs) ?? [];
  const anchors: Record<string, string> = flags.includes("m") ? {} : { "\\A": "^", "\\z": "$" };
  const spelt = tokens.map((token) => anchors[token] ?? token.replace("(?P", "(?"));
  if (spelt.some((token) => /^(\\[AzpPQECax0-9]|\(\?[^:<]|\[\^?\]|\[:)/.test(token)))
    return undefined;
  try {
    return String(new RegExp(spelt.join(""), flags));
  } catch {
    return undefined;
  }
}

/** Such as `roleCreate (internal/role.go:12)`, without the quotes that would end a stub's message early. */
export function describe(go: GoFunction): string {
  const part = (value: GoArgument): string => {
    if (isFunction(value)) return describe(value);
    if (Array.isArray(value)) return `[${value.map(part).join(", ")}]`;
    if (typeof value !== "object" || value === null) return String(value);
    return "Number" in value ? value.Number : "Pattern" in value ? value.Pattern : "a schema";
  };
  const text = go.Arguments
    ? `${go.Function}(${go.Arguments.map(part).join(", ")})`
    : go.Function.replace(/^.*\/[^.]*\.|^main\./, "") + (go.File ? ` (${go.File}:${go.Line})` : "");
  return text.replace(/["'`\n]/g, " ");
}

export function lowerFirst(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}
