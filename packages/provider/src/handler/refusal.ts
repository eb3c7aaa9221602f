/** The `Response` that a reply or an error is, or that it carries as `response`. */
export function responseIn(reply: unknown): Response | undefined {
  const { response = reply }: { response?: unknown } = Object(reply);
  const isResponse = Object.prototype.toString.call(response) === "[object Response]";
  return isResponse ? (response as Response) : undefined;
}

/** The statuses with which an API says that the object is no more. */
export const GONE: readonly number[] = [404, 410];

/** `fetch` resolves whatever the status. Where a handler's result is not read, a failure would pass as done. */
export async function unlessRefused<Reply>(
  work: Reply | PromiseLike<Reply>,
  accepted: readonly number[] = [],
): Promise<Reply> {
  const reply = await work;
  const status = responseIn(reply)?.status ?? 0;
  if (status >= 400 && !accepted.includes(status)) throw reply;
  return reply;
}
