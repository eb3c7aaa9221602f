import { getEventListeners } from "node:events";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { KeyedLock, retry, sleep, waitFor, waitUntilGone } from "../../src/index.ts";

const reason = new Error("stop");
let controller: AbortController;
let signal: AbortSignal;

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, "random").mockReturnValue(0);
  controller = new AbortController();
  signal = controller.signal;
});

afterEach(() => {
  expect(vi.getTimerCount()).toBe(0);
  expect(getEventListeners(signal, "abort")).toEqual([]);
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Runs the fake clock until `work` ends. */
async function outcome(work: Promise<unknown>, abortAfter?: number) {
  const start = Date.now();
  if (abortAfter !== undefined) setTimeout(() => controller.abort(reason), abortAfter);
  const ended = work.then(
    (value) => ({ value, error: undefined, after: Date.now() - start }),
    (error) => ({ value: undefined, error, after: Date.now() - start }),
  );
  await vi.runAllTimersAsync();
  return ended;
}

/** Gives each reply in turn, then the last for good. An error is thrown. */
function replies<T>(...list: (T | Error)[]) {
  return vi.fn(() => {
    const next = list.length > 1 ? list.shift() : list[0];
    if (next instanceof Error) throw next;
    return next as T;
  });
}

describe("sleep", () => {
  test.each([
    { duration: 20, after: 20 },
    { duration: "1m30s", after: 90_000 },
    { duration: "1000h", after: 3_600_000_000 },
  ])("waits for $duration", async ({ duration, after }) => {
    expect(await outcome(sleep(duration, { signal }))).toEqual({ after });
  });

  test("rejects with the reason as soon as the signal aborts", async () => {
    expect(await outcome(sleep(Infinity, { signal }), 5)).toEqual({ error: reason, after: 5 });
  });

  test.each(["soon", "", -1, Number.NaN])("refuses the duration %j", async (duration) => {
    await expect(sleep(duration, { signal })).rejects.toThrow('a duration such as "30s"');
  });
});

test.each<[string, (work: () => unknown) => Promise<unknown>]>([
  ["sleep", () => sleep(1, { signal })],
  ["retry", (work) => retry(work, { signal })],
  ["waitFor", (work) => waitFor(work, { signal })],
  ["waitUntilGone", (work) => waitUntilGone(work, { signal })],
  ["KeyedLock", (work) => new KeyedLock().run("a", work, { signal })],
])("%s starts nothing after an abort", async (_, start) => {
  const work = vi.fn();
  controller.abort(reason);
  await expect(start(work)).rejects.toBe(reason);
  expect(work).not.toHaveBeenCalled();
});

describe("retry", () => {
  const [busy, fatal] = [new Error("busy"), new Error("fatal")];

  test("doubles its pause up to the longest", async () => {
    const operation = replies(busy, busy, busy, busy, "done");
    const result = await outcome(retry(operation, { signal, delay: 100, maxDelay: 300 }));
    expect(result).toEqual({ value: "done", after: 100 + 200 + 300 + 300 });
    expect(operation).toHaveBeenLastCalledWith({ attempt: 5 });
  });

  test("shortens a pause by up to a quarter, at random", async () => {
    vi.mocked(Math.random).mockReturnValue(1);
    expect((await outcome(retry(replies(busy, 1), { signal, delay: 100 }))).after).toBe(75);
  });

  test("throws the last error when the attempts are used up", async () => {
    const result = await outcome(retry(replies(busy, fatal, 1), { signal, attempts: 2 }));
    expect(result).toEqual({ error: fatal, after: 250 });
  });

  test("does not repeat an error that retryIf turns down", async () => {
    const retryIf = (error: unknown) => error === busy;
    expect((await outcome(retry(replies(busy, fatal, 1), { signal, retryIf }))).error).toBe(fatal);
  });

  test("an abort during a pause throws the last error", async () => {
    const result = await outcome(retry(replies(busy), { signal, attempts: Infinity }), 60_000);
    expect(result).toEqual({ error: busy, after: 60_000 });
  });

  test("an abort during an attempt throws the error before it", async () => {
    const work = retry(
      ({ attempt }) => (attempt === 1 ? Promise.reject(busy) : sleep("1h", { signal })),
      { signal },
    );
    expect((await outcome(work, 1000)).error).toBe(busy);
  });

  test("refuses fewer than one attempt", async () => {
    await expect(retry(() => 1, { signal, attempts: 0 })).rejects.toThrow("at least 1");
  });
});

describe("waitFor", () => {
  const until = (phase: string) => phase === "ready";

  test("rides out not found, and returns the ready object", async () => {
    const poll = replies(null, undefined, "starting", "ready");
    expect((await outcome(waitFor(poll, { signal, until }))).value).toBe("ready");
  });

  test("a falsy value counts as found", async () => {
    expect(await outcome(waitFor(() => 0, { signal }))).toEqual({ value: 0, after: 0 });
  });

  test("gives up when not found lasts", async () => {
    const options = { signal, delay: "1s", maxDelay: "1s", notFoundFor: "3s" };
    const { error, after } = await outcome(waitFor(replies(null), options));
    expect([error.message, after]).toEqual(["The object was not found", 3000]);
  });

  test("counts not found afresh after each sighting", async () => {
    const poll = replies(null, null, "starting", null, null, "ready");
    const options = { signal, until, delay: "1s", maxDelay: "1s", notFoundFor: "2s" };
    expect((await outcome(waitFor(poll, options))).value).toBe("ready");
  });

  test.each([
    { reply: "starting", describe: (phase: string) => phase, seen: "starting" },
    { reply: "a secret", describe: undefined, seen: "found" },
    { reply: null, describe: undefined, seen: "not found" },
  ])("an abort says that it last saw: $seen", async ({ reply, describe, seen }) => {
    const { error } = await outcome(
      waitFor(() => reply, { signal, until, describe }),
      900,
    );
    expect(error.message).toBe(
      `Stopped waiting for the object to be ready. It was last seen as: ${seen}`,
    );
  });

  test("an error in the poll ends the wait", async () => {
    const broken = new Error("broken");
    const poll = replies("starting", broken, "ready");
    expect((await outcome(waitFor(poll, { signal, until }))).error).toBe(broken);
  });

  test("waitUntilGone ends at the first not found", async () => {
    const result = await outcome(waitUntilGone(replies("deleting", "deleting", null), { signal }));
    expect(result).toEqual({ after: 750 });
  });
});

describe("KeyedLock", () => {
  function worker(lock: KeyedLock, log: string[]) {
    return (key: string, name: string, own = new AbortController().signal) =>
      lock.run(
        key,
        async () => {
          log.push(`${name} in`);
          await sleep(10, { signal });
          log.push(`${name} out`);
          return name;
        },
        { signal: own },
      );
  }

  test("serves one key in order of arrival, others beside it, and frees them all", async () => {
    const [lock, log] = [new KeyedLock(), [] as string[]];
    const run = worker(lock, log);
    const all = Promise.all([run("a", "1"), run("a", "2", signal), run("b", "x"), run("a", "3")]);
    expect(lock.size).toBe(2);
    expect(await outcome(all)).toEqual({ value: ["1", "2", "x", "3"], after: 30 });
    expect(log.filter((line) => !line.startsWith("x")).join()).toBe(
      "1 in,1 out,2 in,2 out,3 in,3 out",
    );
    expect(lock.size).toBe(0);
  });

  test("a waiter that is aborted leaves the queue, and the rest keep their turns", async () => {
    const [lock, log, impatient] = [new KeyedLock(), [] as string[], new AbortController()];
    const run = worker(lock, log);
    const all = Promise.allSettled([run("a", "1"), run("a", "2", impatient.signal), run("a", "3")]);
    impatient.abort(reason);
    await outcome(all);
    expect((await all)[1]).toEqual({ status: "rejected", reason });
    expect([log.join(), lock.size]).toEqual(["1 in,1 out,3 in,3 out", 0]);
  });

  test("work that throws releases its key", async () => {
    const lock = new KeyedLock();
    const failed = lock.run("a", replies(reason), { signal });
    const next = lock.run("a", () => "ran", { signal });
    await expect(failed).rejects.toBe(reason);
    expect([await next, lock.size]).toEqual(["ran", 0]);
  });
});
