import { describeThrown } from "@planwright/schema/internal";
import { isValueError } from "@planwright/types";
import { responseIn } from "../handler/refusal.ts";
import { sleep } from "../helpers/sleep.ts";

/** The SDK's own errors, and those that an author has already put into words. */
const FINISHED = new Set(["ProviderError", "DiagnosticsError", "AbortError"]);
const BODY_PATIENCE_MILLISECONDS = 2000;

/** The error to show for what an author's code threw: `mapError`'s, or one with a `Response`'s own words. */
export async function explainError(
  thrown: unknown,
  mapError: ((error: unknown) => unknown) | undefined,
): Promise<unknown> {
  if (FINISHED.has((thrown as Error | undefined)?.name ?? "") || isValueError(thrown))
    return thrown;
  let error = thrown;
  try {
    error = (await mapError?.(thrown)) ?? thrown;
  } catch (mapped) {
    error = mapped;
  }
  const response = responseIn(error);
  if (!response) return error;
  const { message }: { message?: unknown } = Object(error);
  const { status } = response;
  return new Error(describeThrown({ message, status, body: await bodyOf(response) }));
}

async function bodyOf(response: Response): Promise<unknown> {
  const done = new AbortController();
  const text = await Promise.race([response.text(), sleep(BODY_PATIENCE_MILLISECONDS, done)]).catch(
    () => undefined,
  );
  done.abort();
  try {
    return JSON.parse(text || "");
  } catch {
    return text || response.statusText;
  }
}
