import { type Json, ProviderError, sleep, waitFor } from "@planwright/provider";
import { type Reply, refusalIn } from "../client/reply.ts";
import { placeholdersIn } from "../client/url.ts";
import { parseRequest } from "../description/model.ts";
import type { Progress } from "../description/operations.ts";
import type { Resolved } from "../description/outline.ts";
import { at, isAbsent } from "../json.ts";
import { type Call, check, type Found, find, isGone, type Values } from "./requests.ts";

const STATUS = ["status", "state", "done", "data.status", "data.state"];
const RUNNING =
  /^(false|pending|(en)?queued|accepted|waiting|scheduled|(not.?)?started|running|in.?progress|(process|provision|creat|updat|delet)ing)$/;
const FAILED = /^(fail(ed|ure)|error(ed)?|cancell?ed|aborted|rejected|timed.?out)$/;

/** Where a reply says that its work can be followed. */
export function pollTarget({ poll }: Resolved, reply: Reply): URL | string | undefined {
  if (poll?.request) return poll.request;
  const { location, "operation-location": operation } = reply.headers;
  const url = poll?.url
    ? at(reply.json, poll.url)
    : reply.status === 202 && (operation ?? location);
  return typeof url === "string" ? new URL(url, reply.url) : undefined;
}

/** Waits for the background operation that `first` began, and returns its last reply. Without one, returns `first`. */
export async function finish(
  call: Call,
  operation: Resolved,
  first: Reply,
  values: Values,
): Promise<Reply> {
  const { client, signal, log, model } = call;
  const target = pollTarget(operation, first);
  if (!target) return first;
  const { method, path } =
    typeof target === "string"
      ? parseRequest(target, `poll of ${model.name}`)
      : { method: "GET", path: target };
  const names = typeof path === "string" ? placeholdersIn(path) : [];
  const params = Object.fromEntries(
    names.map((name) => [name, at(first.json, name) ?? values[name]]),
  );
  const progress = operation.poll ?? {};
  const isDeleted = (reply: Reply): boolean => operation === model.delete && isGone(model, reply);
  const poll = async (): Promise<Reply | null> => {
    const reply = await client.send(method, path, { params, signal, log, idempotent: true });
    if (isDeleted(reply)) return reply;
    return reply.status === 404 ? null : check(call, reply);
  };
  return waitFor(poll, {
    signal,
    delay: "100ms",
    until: (reply) =>
      isDeleted(reply) || (isDone(progress, reply.json, first.request) ?? reply.status !== 202),
    describe: ({ json }) => statusIn(progress, json) ?? "running",
  });
}

function statusIn({ status }: Partial<Progress>, json: Json | undefined): string | undefined {
  const found = (status ? [status] : STATUS)
    .map((path) => at(json, path))
    .find((each) => !isAbsent(each));
  return found === undefined ? undefined : String(found).toLowerCase();
}

/** Undefined if the reply does not say. Throws if the work failed. */
function isDone(
  progress: Partial<Progress>,
  json: Json | undefined,
  request: string,
): boolean | undefined {
  const status = statusIn(progress, json);
  if (status === undefined) return progress.done ? false : undefined;
  const among = (words: Progress["failed"]) =>
    words?.some((word) => String(word).toLowerCase() === status);
  if (
    among(progress.failed) ??
    (FAILED.test(status) || (status === "true" && !!at(json, "error")))
  ) {
    throw new ProviderError(`The work of ${request} ended as "${status}"`, {
      detail: refusalIn({ json, text: "" }).message,
    });
  }
  return among(progress.done) ?? !RUNNING.test(status);
}

/**
 * Reads an object after a write, until it is ready and `isSettled` holds. When the model's time to
 * settle is up, it returns what it last saw. After a 202, the object has ten minutes to appear.
 */
export async function readBack(
  call: Call,
  values: Values,
  write: Reply,
  isSettled: (found: Found) => boolean,
): Promise<Found> {
  const { model, signal } = call;
  const { settle = "5s", ready } = model;
  const clock = new AbortController();
  let isLate = false;
  sleep(settle, { signal: clock.signal }).then(
    () => (isLate = true),
    () => {},
  );
  return waitFor(() => find(call, values), {
    signal,
    delay: "50ms",
    maxDelay: ready || write.status === 202 ? "5s" : "1s",
    notFoundFor: write.status === 202 ? "10m" : settle,
    until: (found) =>
      (!ready || isDone(ready, found.wire, write.request) === true) && (isLate || isSettled(found)),
    describe: ({ wire }) => (ready && statusIn(ready, wire)) ?? "not as it was written",
  }).finally(() => clock.abort());
}
