import type { IncomingMessage, ServerResponse } from "node:http";
import { parseJson, stringifyJson } from "@planwright/types";

export interface Request {
  readonly method: string;
  /** In one spelling, with no empty segment, so that it can be an object's key. */
  readonly path: string;
  readonly query: URLSearchParams;
  /** `undefined` when there is none. */
  readonly body: unknown;
}

export interface Reply {
  readonly status: number;
  readonly body?: unknown;
}

/** A refusal, sent as `{ message, field }`. */
export class ApiError extends Error {
  readonly status: number;
  readonly field: string | undefined;

  constructor(status: number, message: string, field?: string) {
    super(message);
    this.status = status;
    this.field = field;
  }
}

export function notFound(path: string): ApiError {
  return new ApiError(404, `There is nothing at ${path}.`);
}

/** Runs the handler for the request's method. */
export function byMethod(request: Request, handlers: Record<string, () => Reply>): Reply {
  const handler = handlers[request.method];
  if (handler) return handler();
  const allowed = Object.keys(handlers).join(", ");
  throw new ApiError(405, `${request.path} takes ${allowed}, not ${request.method}.`);
}

export function errorReply(error: unknown): Reply {
  if (!(error instanceof ApiError)) return { status: 500, body: { message: String(error) } };
  return { status: error.status, body: { message: error.message, field: error.field } };
}

export async function readRequest(incoming: IncomingMessage): Promise<Request> {
  const body = await readBody(incoming);
  const [target = "", ...query] = (incoming.url ?? "").split("?");
  return {
    method: incoming.method ?? "GET",
    path: canonicalPath(target),
    query: new URLSearchParams(query.join("?")),
    body,
  };
}

export function send(response: ServerResponse, { status, body }: Reply): void {
  if (body === undefined) {
    response.writeHead(status).end();
    return;
  }
  const text = stringifyJson(body);
  response.writeHead(status, { "content-type": "application/json" }).end(text);
}

function canonicalPath(target: string): string {
  const segments = target.split("/").filter((segment) => segment !== "");
  try {
    return `/${segments.map((segment) => encodeURIComponent(decodeURIComponent(segment))).join("/")}`;
  } catch {
    throw new ApiError(400, "The path holds a malformed percent escape.");
  }
}

const maxBodyMebibytes = 64;

async function readBody(incoming: IncomingMessage): Promise<unknown> {
  const limit = maxBodyMebibytes * 2 ** 20;
  const chunks: Buffer[] = [];
  let size = 0;
  // An oversized body is still drained, or the client would see a reset instead of the reply.
  for await (const chunk of incoming as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= limit) chunks.push(chunk);
  }
  if (size > limit) throw new ApiError(413, `The body is over ${maxBodyMebibytes} MiB.`);
  if (size === 0) return undefined;
  try {
    return parseJson(Buffer.concat(chunks));
  } catch (error) {
    throw new ApiError(400, `The body cannot be read: ${(error as Error).message}`);
  }
}
