import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  customdiff,
  hashInt,
  hashResource,
  hashSchema,
  hashString,
  retry,
  SchemaSet,
  structure,
  uniqueId,
  validation as v,
} from "../src/index.ts";
import { blocks, computed, int, managed, string } from "./harness.ts";

describe("set hashes are those that Go wrote", () => {
  const texts = (type) => ({ type, optional: true, elem: { type: "string" } });
  const rule = hashResource({
    schema: {
      port: int,
      open: { type: "bool", optional: true },
      cidrs: texts("list"),
      labels: texts("map"),
      peer: blocks("set", { name: string, zones: texts("set") }),
      skipped: computed,
    },
  });
  const full = {
    port: 443,
    open: true,
    cidrs: ["a", "b"],
    labels: { env: "prod" },
    peer: [{ name: "lb" }],
    skipped: "x",
  };

  test.each([
    { hash: hashString("alpha"), go: 3504355690 },
    { hash: hashInt(443), go: hashString("443") },
    { hash: hashSchema({ type: "string" })("alpha"), go: 3468586710 },
    { hash: hashSchema({ type: "int" })(443), go: 940536242 },
    { hash: hashSchema({ type: "float" })(1.5e-7), go: hashString("1.5e-07;") },
    { hash: rule({ port: 22 }), go: 4104028088 },
    { hash: rule(full), go: 243403820 },
  ])("$go", ({ hash, go }) => {
    expect(hash).toBe(go);
  });
});

test("a set orders by its hashes as text, drops their sign, and keeps the first of each", () => {
  const set = (...elements) => new SchemaSet((it) => it, elements);
  expect(set(9, -10, 10).list()).toEqual([-10, 9]);
  expect([...set(1, 2).difference(set(2))]).toEqual([1]);
  expect([...set(1, 2).intersection(set(2))]).toEqual([2]);
  expect(JSON.stringify(set(1).union(set(2)))).toBe("[1,2]");
  expect([set(1).equal(set(1)), set(1).equal(set(-1)), set(1).hashEqual(set(-1))]).toEqual([
    true,
    false,
    true,
  ]);
});

test.each([
  ["intBetween", v.intBetween(1, 3), 3, 4],
  ["floatAtLeast", v.floatAtLeast(0.5), 0.5, 0.4],
  ["intDivisibleBy", v.intDivisibleBy(3), 9n, 10],
  ["intInSlice", v.intInSlice([1, 2]), 2, 3],
  ["noZeroValues", v.noZeroValues, "a", ""],
  ["stringInSlice", v.stringInSlice(["a"], true), "A", "b"],
  ["stringLenBetween", v.stringLenBetween(1, 2), "é", "éa"],
  ["stringMatch", v.stringMatch(/^a/g), "ab", "ba"],
  ["stringDoesNotContainAny", v.stringDoesNotContainAny("/:"), "a", "a:"],
  ["stringIsBase64", v.stringIsBase64, "YQ==", "YQ"],
  ["stringIsJSON", v.stringIsJSON, "{}", "{"],
  ["isUUID", v.isUUID, "74D93920-ED26-11E3-AC10-0800200C9A66", "74D93920"],
  ["isRFC3339Time", v.isRFC3339Time, "2024-02-29T12:00:00+01:00", "2023-02-29T12:00:00Z"],
  ["isURLWithHTTPS", v.isURLWithHTTPS, "https://example.com", "https:example.com"],
  ["isIPv4Address", v.isIPv4Address, "10.0.0.1", "::1"],
  ["isCIDR", v.isCIDR, "fd00::/64", "10.0.0.0/33"],
  ["isMACAddress", v.isMACAddress, "00:00:5e:00:53:01", "00:00:5e:00:53"],
  ["all", v.all(v.intAtLeast(1), v.intAtMost(2)), 2, 3],
  ["any", v.any(v.stringIsEmpty, v.isIPAddress), "", "host"],
  ["intNotInSlice", v.intNotInSlice([1, 2]), 3, 2n],
  ["stringIsNotWhiteSpace", v.stringIsNotWhiteSpace, " a", " \t"],
  ["stringIsWhiteSpace", v.stringIsWhiteSpace, " \t", " a"],
  ["stringDoesNotMatch", v.stringDoesNotMatch(/^a/), "ba", "ab"],
  ["stringNotInSlice", v.stringNotInSlice(["a"], true), "b", "A"],
  ["stringIsValidRegExp", v.stringIsValidRegExp, "(a)", "(a"],
  ["isURLWithHTTPorHTTPS", v.isURLWithHTTPorHTTPS, "http://example.com", "ftp://example.com"],
  ["isIPv6Address", v.isIPv6Address, "::1", "::g"],
  ["isPortNumber", v.isPortNumber, 65535, 0],
  ["isPortNumberOrZero", v.isPortNumberOrZero, 0, 65536],
])("validation.%s", (_name, validator, good, bad) => {
  expect(validator(good, "key")?.errors ?? []).toEqual([]);
  expect(validator(bad, "key").errors[0]).toMatch(/^expected key to /);
});

test("a map's validator points at the entry", () => {
  expect(v.mapKeyLenBetween(1, 1)({ a: "", bb: "" }, [])).toMatchObject([
    { path: [{ kind: "key", key: "bb" }] },
  ]);
});

test.each([
  ["mapKeyMatch", v.mapKeyMatch(/^good$/)],
  ["mapValueMatch", v.mapValueMatch(/^x$/)],
  ["mapValueLenBetween", v.mapValueLenBetween(1, 1)],
])("validation.%s names the one bad entry", (_name, validator) => {
  expect(validator({ good: "x", bad: "yy" }, [])).toMatchObject([
    { path: [{ kind: "key", key: "bad" }] },
  ]);
});

test("allDiag wants every validator to pass, and anyDiag one", () => {
  const parts = [v.intAtLeast(5), v.intDivisibleBy(2)].map((it) => v.toDiagFunc(it));
  const counts = (validator) => [6, 5, 1].map((value) => validator(value, []).length);
  expect(counts(v.allDiag(...parts))).toEqual([0, 1, 2]);
  expect(counts(v.anyDiag(...parts))).toEqual([0, 0, 2]);
});

test("customdiff's conditions and checks get the old and new values", async () => {
  const seen = [];
  const note = (name) => () => void seen.push(name);
  const customizeDiff = customdiff.all(
    customdiff.ifValue("n", (_, value) => value === 1, note("is one")),
    customdiff.ifValueChange("n", (_, old, value) => value < old, note("shrinks")),
    customdiff.validateChange("n", (_, old, value) => {
      if (value > 2 * old && old > 0) throw new Error("grows too fast");
    }),
  );
  const thing = await managed({ n: int }, { customizeDiff });
  await thing.apply({ n: 2 });
  expect(seen).toEqual([]);
  await thing.plan({ n: 1 });
  expect(seen).toEqual(["is one", "shrinks"]);
  await expect(thing.plan({ n: 5 })).rejects.toThrow("grows too fast");
});

test("JSON text is normalised as Go does it, and compared without rounding", () => {
  expect(structure.normalizeJsonString('{ "b": "<", "10": 1.0, "9": [] }')).toBe(
    '{"10":1,"9":[],"b":"\\u003c"}',
  );
  expect(structure.suppressJsonDiff("k", '{"a":1,"b":2}', '{"b":2, "a":1}')).toBe(true);
  expect(structure.suppressJsonDiff("k", "9007199254740993", "9007199254740992")).toBe(false);
  expect(structure.suppressJsonDiff("k", "", "{}")).toBe(false);
});

test("unique ids have Go's form, and sort by age", () => {
  const [first, second] = [uniqueId(), uniqueId()];
  expect(first).toMatch(/^terraform-\d{18}[\da-f]{8}$/);
  expect(first < second).toBe(true);
});

describe("retry", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  async function settle(work) {
    const outcome = work.catch((error) => `${error.name}: ${error.message}`);
    await vi.runAllTimersAsync();
    return outcome;
  }

  /** `-` is an object that is not found. The last state repeats. */
  function wait(states, conf) {
    let calls = 0;
    const refresh = () => {
      const state = states[Math.min(calls++, states.length - 1)];
      return [state === "-" ? null : calls, state];
    };
    return settle(
      retry.waitForState({ refresh, pending: ["p"], target: ["t"], timeout: "1h", ...conf }),
    );
  }

  test.each([
    { name: "rides out not found and pending", states: "-pt", outcome: 3 },
    {
      name: "wants a target twice in a row",
      states: "tpt",
      conf: { continuousTargetOccurence: 2 },
      outcome: 4,
    },
    { name: "waits until gone", states: "p-", conf: { target: [] }, outcome: null },
    {
      name: "gives up on a missing object",
      states: "-",
      outcome: expect.stringMatching(/^NotFoundError.*21/),
    },
    {
      name: "refuses another state",
      states: "px",
      outcome: expect.stringMatching(/^UnexpectedStateError.*'x'/),
    },
    {
      name: "times out",
      states: "p",
      outcome: expect.stringMatching(/^TimeoutError.*last state: 'p'/),
    },
  ])("a wait $name", async ({ states, conf, outcome }) => {
    expect(await wait(states, conf)).toEqual(outcome);
  });

  test("attempts go on until one succeeds, one may not be repeated, or time is up", async () => {
    const run = (...results) =>
      settle(retry.retry("1m", () => (results.length > 1 ? results.shift() : results[0])));
    const busy = retry.retryableError(new Error("busy"));
    expect(await run(busy, busy, undefined)).toBeUndefined();
    expect(await run(busy, retry.nonRetryableError(new Error("no")), undefined)).toBe("Error: no");
    expect(await run(busy)).toBe("Error: busy");
  });

  test("a cancelled context ends the attempts", async () => {
    const controller = new AbortController();
    const attempt = vi.fn(() => {
      controller.abort();
      return retry.retryableError(new Error("busy"));
    });
    expect(await settle(retry.retryContext(controller, "1h", attempt))).toBe("Error: busy");
    expect(attempt).toHaveBeenCalledOnce();
  });
});
