import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KeyedLock, retry, waitFor } from "../../src/index.ts";
import { errorsOf, managed } from "../harness.ts";
import { boom, id } from "./support.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A request that obeys its signal, as `fetch` does. */
const request = (milliseconds, signal) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    setTimeout(resolve, milliseconds, { id: "1" });
    signal.addEventListener("abort", () => reject(signal.reason));
  });

/** Stops a create after one second. Gives its state and errors, and the seconds that it took. */
async function stopped(cause, create) {
  const interrupt = new AbortController();
  const thing = await managed(
    { id },
    { create, import: "{id}", timeouts: { create: cause === "a timeout" ? "1s" : "1h" } },
  );
  if (cause === "Ctrl-C") setTimeout(() => interrupt.abort(), 1000);
  const start = Date.now();
  const outcome = thing
    .apply({}, { signal: interrupt.signal })
    .then(
      () => [],
      (error) => error.diagnostics,
    )
    .then((errors) => ({ errors, seconds: (Date.now() - start) / 1000 }));
  await vi.advanceTimersByTimeAsync(60_000);
  return { ...(await outcome), state: thing.state };
}

for (const cause of ["Ctrl-C", "a timeout"]) {
  test(`after ${cause}, a create's request in flight finishes`, async () => {
    expect(await stopped(cause, ({ signal }) => request(20_000, signal))).toEqual({
      errors: [],
      seconds: 20,
      state: { id: "1" },
    });
  });

  test(`after ${cause}, the first checkpoint ends the reprieve`, async () => {
    const outcome = await stopped(cause, async ({ signal, checkpoint }) => {
      checkpoint(await request(5000, signal));
      return request(5000, signal);
    });
    expect(outcome).toMatchObject({ errors: [{}], seconds: 5, state: { id: "1" } });
  });

  test(`30 s after ${cause}, the error says that the object may exist`, async () => {
    const detail = expect.stringMatching(/may exist.*terraform import test_thing.NAME "\{id\}"/);
    expect(await stopped(cause, ({ signal }) => request(50_000, signal))).toMatchObject({
      errors: [{ detail }],
      seconds: 31,
      state: null,
    });
  });

  test.each([
    { name: "retry", wait: (signal) => retry(boom, { signal, delay: "10s" }) },
    { name: "waitFor", wait: (signal) => waitFor(() => null, { signal, delay: "10s" }) },
    {
      name: "a lock",
      wait: (signal) => {
        const lock = new KeyedLock();
        lock.run("k", () => request(10_000, signal), { signal }).catch(() => {});
        return lock.run("k", () => ({ id: "1" }), { signal });
      },
    },
  ])(`${cause} ends the wait of $name at once`, async ({ wait }) => {
    expect(await stopped(cause, ({ signal }) => wait(signal))).toMatchObject({
      errors: [{}],
      seconds: 1,
      state: null,
    });
  });
}

test("an update's signal aborts at once", async () => {
  const interrupt = new AbortController();
  const update = ({ signal }) => {
    interrupt.abort();
    return request(1000, signal);
  };
  const thing = await managed(
    { id },
    {
      update,
      modifyPlan: ({ action, markComputedUnknown }) =>
        action === "update" && markComputedUnknown("id"),
    },
  );
  await thing.apply({}, { converges: false });
  expect(await errorsOf(thing.apply({}, { signal: interrupt.signal }))).toMatchObject([
    { summary: "Cancelled" },
  ]);
});
