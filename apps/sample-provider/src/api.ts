import { type Json, ProviderError, parseJson, stringifyJson } from "@planwright/provider";
import { member } from "./json.ts";

/** A client for a JSON API. It uses `parseJson` and `stringifyJson`, so no number loses a digit. */
export class Api {
  readonly #endpoint: string;
  readonly #token: string | undefined;

  constructor(endpoint: string, token?: string) {
    this.#endpoint = endpoint.replace(/\/+$/, "");
    this.#token = token;
  }

  async get<Reply>(path: string, signal: AbortSignal): Promise<Reply> {
    return reply(await this.#send("GET", path, undefined, signal));
  }

  /** Like `get`, but null when there is no such object. */
  async find<Reply>(path: string, signal: AbortSignal): Promise<Reply | null> {
    return (await this.lookUp<Reply>(path, signal)) ?? null;
  }

  /** Like `find`, for an object that may itself be null: undefined when there is none. */
  async lookUp<Reply>(path: string, signal: AbortSignal): Promise<Reply | undefined> {
    const exchange = await this.#send("GET", path, undefined, signal);
    return isGone(exchange) ? undefined : reply<Reply>(exchange);
  }

  async post<Reply>(path: string, body: unknown, signal: AbortSignal): Promise<Reply> {
    return reply(await this.#send("POST", path, body, signal));
  }

  async put<Reply>(path: string, body: unknown, signal: AbortSignal): Promise<Reply> {
    return reply(await this.#send("PUT", path, body, signal));
  }

  /** For an API that may answer with anything. A write that succeeded must not be lost over that. */
  async write(method: string, path: string, body: Json, signal: AbortSignal): Promise<Receipt> {
    const exchange = await this.#send(method, path, body, signal);
    requireSuccess(exchange);
    return { reply: jsonIn(exchange.text), location: exchange.location };
  }

  /** An object that is already gone counts as deleted. */
  async delete(path: string, signal: AbortSignal): Promise<void> {
    const exchange = await this.#send("DELETE", path, undefined, signal);
    if (!isGone(exchange)) requireSuccess(exchange);
  }

  async #send(method: string, path: string, body: unknown, signal: AbortSignal): Promise<Exchange> {
    const request = `${method} ${path}`;
    const headers: Record<string, string> = { accept: "application/json" };
    if (body !== undefined) headers["content-type"] = "application/json";
    if (this.#token) headers.authorization = `Bearer ${this.#token}`;
    const url = `${this.#endpoint}/${path.replace(/^\/+/, "")}`;
    const text = body === undefined ? undefined : stringifyJson(body);
    try {
      const response = await fetch(url, { method, headers, body: text, signal });
      return {
        request: response.redirected
          ? `${request}, redirected to ${new URL(response.url).pathname},`
          : request,
        status: response.status,
        location: response.headers.get("location"),
        text: await response.text(),
      };
    } catch (cause) {
      const detail = "Check that the API is running at the provider's endpoint.";
      throw new ProviderError(`${request} got no reply`, { detail, cause });
    }
  }
}

/** Whether the API refused a request only because it is busy. */
export function isTransient(error: unknown): boolean {
  const { status } = error as { status?: number };
  return status === 429 || status === 503;
}

export interface Receipt {
  /** Null unless it is JSON. */
  readonly reply: Json;
  readonly location: string | null;
}

interface Exchange {
  readonly request: string;
  readonly status: number;
  readonly location: string | null;
  readonly text: string;
}

function isGone({ status }: Exchange): boolean {
  return status === 404 || status === 410;
}

function requireSuccess({ request, status, text }: Exchange): void {
  if (status >= 200 && status < 300) return;
  const refusal = jsonIn(text);
  const [message, field] = [member(refusal, "message"), member(refusal, "field")];
  const error = new ProviderError(`${request} failed with status ${status}`, {
    detail: typeof message === "string" ? message : excerpt(text),
    path: typeof field === "string" ? field : undefined,
  });
  throw Object.assign(error, { status });
}

function jsonIn(text: string): Json {
  try {
    return parseJson(text);
  } catch {
    return null;
  }
}

/** The first words of a reply, or of a web page. A secret that was cut in half would not be hidden. */
function excerpt(text: string): string {
  const words = /^\s*</.test(text)
    ? text.replace(/<(script|style)\b.*?<\/\1>|<[^<>]*>/gis, " ").replace(/\s+/g, " ")
    : text;
  return words.length <= 1000 ? words.trim() : `${words.slice(0, 1000).replace(/[^\s"]*$/, "")}…`;
}

/** The SDK checks what a handler returns against the schema, so the reply's type is taken on trust. */
function reply<Reply>(exchange: Exchange): Reply {
  requireSuccess(exchange);
  try {
    return (exchange.text.trim() === "" ? null : parseJson(exchange.text)) as Reply;
  } catch (cause) {
    const detail = "Check the provider's endpoint and the path.";
    throw new ProviderError(`Cannot read the reply to ${exchange.request} as JSON`, {
      detail,
      cause,
    });
  }
}
