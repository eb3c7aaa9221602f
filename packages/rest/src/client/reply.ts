import { type Json, ProviderError, parseJson } from "@planwright/provider";
import { at, isBlank, isObject } from "../json.ts";

/** What the API answered, whatever its status. */
export interface Reply {
  /** The method and path, for messages. It names a redirect, and has no query. */
  readonly request: string;
  /** Where the reply came from, after redirects. */
  readonly url: URL;
  readonly status: number;
  /** By lower-case name. */
  readonly headers: Readonly<Record<string, string | undefined>>;
  readonly text: string;
  /** The body, with exact numbers. Undefined if it is empty or not JSON. */
  readonly json: Json | undefined;
}

/** What a refusal says. */
export interface Refusal {
  readonly message?: string | undefined;
  /** The attribute at fault, such as `"origin.0.port"`. */
  readonly path?: string | undefined;
}

/** A reply whose status is not 2xx. Its diagnostic has the server's message, at the field that it names. */
export class RestError extends ProviderError {
  readonly status: number;
  declare readonly reply: Reply;

  constructor(reply: Reply, { message, path }: Refusal = refusalIn(reply)) {
    super(`${reply.request} failed with status ${reply.status}`, { detail: message, path });
    this.status = reply.status;
    // Not enumerable, so that logging the error does not print the whole reply.
    Object.defineProperty(this, "reply", { value: reply });
  }
}

export function isSuccess({ status }: Reply): boolean {
  return status >= 200 && status < 300;
}

export function isNotFound({ status }: Reply): boolean {
  return status === 404 || status === 410;
}

/** The body of a reply that must have one. */
export function requireJson({ request, text, json }: Reply): Json {
  if (json !== undefined) return json;
  const detail = "Check the provider's endpoint and the path.";
  if (text.trim() === "") throw new ProviderError(`The reply to ${request} is empty`, { detail });
  try {
    return parseJson(text);
  } catch (cause) {
    throw new ProviderError(`Cannot read the reply to ${request} as JSON`, { detail, cause });
  }
}

const MESSAGES = ["message", "msg", "error_description", "detail", "description", "title", "error"];
const PROBLEMS = ["errors", "error", "detail", "details", "exception_detail"];
const FIELDS = ["field", "param", "loc", "source.pointer", "pointer"];

/** Reads the usual forms of error: `{ message }`, RFC 9457, JSON:API, OAuth 2 and FastAPI's. */
export function refusalIn({ json, text }: Pick<Reply, "json" | "text">): Refusal {
  const problems = [json, ...PROBLEMS.flatMap((name) => at(json, name) ?? [])].slice(0, 20);
  const lines = problems.map((problem) => {
    const message = [problem, ...MESSAGES.map((name) => at(problem, name))].find(isText);
    const field = fieldIn(problem);
    return message && field && !message.includes(field) ? `${field}: ${message}` : message;
  });
  const message = [...new Set(lines.filter(isText))].join("\n");
  // `{ errors: { name: ["is taken"] } }` says more than its title does.
  const byField = Object.entries(isObject(json) ? json : {}).some(
    ([name, each]) =>
      /errors$|violations$|^(invalid.?params|fields)$/i.test(name) &&
      typeof each === "object" &&
      !isBlank(each) &&
      !(name === "errors" && Array.isArray(each)),
  );
  const isWhole = message !== "" && !byField;
  return { message: excerpt(isWhole ? message : text), path: problems.map(fieldIn).find(isText) };
}

function fieldIn(problem: Json | undefined): string | undefined {
  const named = FIELDS.map((name) => at(problem, name)).find(Boolean);
  const field = Array.isArray(named) ? named.join(".") : named;
  if (!isText(field)) return undefined;
  return field.replace(/^body\.|^#?\/(data\/attributes\/)?/, "").replaceAll("/", ".");
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

/** The first words of a reply, or of a web page. A secret that was cut in half would not be hidden. */
function excerpt(text: string): string {
  const words = /^\s*</.test(text)
    ? text
        .slice(0, 50_000)
        .replace(/<(script|style)\b.*?(<\/\1>|$)|<[^<>]*>/gis, " ")
        .replace(/\s+/g, " ")
    : text;
  return words.length <= 1000 ? words.trim() : `${words.slice(0, 1000).replace(/[^\s"]*$/, "")}…`;
}
