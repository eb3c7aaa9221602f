import { isIP } from "node:net";
import { decimal, unknown } from "@planwright/types";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type Check, s, v } from "../src/index.ts";
import { details } from "./support.ts";

const big = 9007199254740993n;

test.each<[message: string, check: Check<never>, good: unknown[], bad: unknown[]]>([
  [
    "must have a length of at least 1 and at most 2",
    v.length({ min: 1, max: 2 }),
    ["a", "😀😀"],
    ["", "abc"],
  ],
  ["must match /^a/g", v.matches(/^a/g), ["a", "a", "ab"], ["ba"]],
  ["must be in lower case", v.matches(/^[a-z]*$/, "must be in lower case"), [""], ["A"]],
  [
    "must be a URL that starts with http:// or https://",
    v.url(),
    ["https://example.com/a?b", "HTTP://[::1]:80"],
    [
      "example.com",
      "ftp://example.com",
      "https:example.com",
      "https://",
      "https://example.com/a b",
    ],
  ],
  ["must be a URL that starts with s3://", v.url({ schemes: ["s3"] }), ["s3://b/k"], ["http://b"]],
  [
    "must be an IP address",
    v.ip(),
    ["0.0.0.0", "::", "::ffff:1.2.3.4"],
    ["1.2.3", "01.2.3.4", "1.2.3.256", ":::", ""],
  ],
  ["must be an IPv4 address", v.ip({ version: 4 }), ["10.0.0.1"], ["::1", "10.0.0.1\n"]],
  [
    "must be an address range such as 10.0.0.0/16",
    v.cidr(),
    ["10.0.0.0/32", "::/128"],
    ["10.0.0.0", "10.0.0.0/33", "::/129", "10.0.0.0/08"],
  ],
  [
    "must be an address range such as 2001:db8::/32",
    v.cidr({ version: 6 }),
    ["::/0"],
    ["0.0.0.0/0"],
  ],
  [
    "must be a UUID",
    v.uuid(),
    ["AEB15688-c7e9-4ffb-9bc5-cc5d3e2dab22"],
    ["aeb15688c7e94ffb9bc5cc5d3e2dab22"],
  ],
  [
    "must be an RFC 3339 timestamp such as 2030-01-31T12:00:00Z",
    v.timestamp(),
    ["2028-02-29T23:59:59.5+05:30", "2030-01-01T00:00:00Z"],
    ["2030-02-29T00:00:00Z", "2030-13-01T00:00:00Z", "2030-01-01T24:00:00Z", "2030-01-01T00:00:00"],
  ],
  ["must be JSON text, as from jsonencode()", v.json(), ["null", '{"a":[1]}'], ["", "{a:1}"]],
  [
    "must be at least 1 and at most 1",
    v.range({ min: 1, max: 1 }),
    [1, 1n, decimal(1)],
    [decimal("1.00000000000000000001"), 0],
  ],
  [
    "must be above 0 and below 0.3",
    v.range({ above: 0, below: 0.3 }),
    [decimal("0.29999999999999999999")],
    [0, decimal("0.3")],
  ],
  [`must be at most ${big - 1n}`, v.range({ max: big - 1n }), [big - 1n, -big], [big]],
  ["must be a multiple of 0.1", v.multipleOf(0.1), [0.3, -0.7, 0, big, 1e21], [0.35, 1e-7]],
  ["must be a multiple of 2", v.multipleOf(2n), [big + 1n], [big, 2.5]],
  ['must be one of "a", "B"', v.oneOf(["a", "B"]), ["a"], ["b"]],
  ['must be one of "a", "B"', v.oneOf(["a", "B"], { ignoreCase: true }), ["A", "b"], ["c"]],
  [`must be one of 1, ${big}`, v.oneOf([1, big]), [1n, decimal(big)], [big - 1n]],
  ["is not an allowed value", v.noneOf(["root"], { ignoreCase: true }), ["ann"], ["Root"]],
  [
    "must not repeat an element, but elements 0 and 2 are the same",
    v.unique(),
    [
      [],
      [1, "1"],
      [
        [1, 2],
        [2, 1],
      ],
      [big, big - 1n],
    ],
    [
      ["a", "b", "a"],
      [{ a: 1, b: big }, null, { b: big, a: 1 }],
    ],
  ],
  [
    'must be a UUID, or must be one of "self"',
    v.anyOf([v.uuid(), v.oneOf(["self"])]),
    ["self"],
    ["other"],
  ],
])("%s", (message, check, good, bad) => {
  expect(good.map((value) => check(value as never))).toEqual(good.map(() => undefined));
  expect(bad.map((value) => check(value as never))).toEqual(bad.map(() => message));
});

test("v.ip agrees with node:net", () => {
  const near = fc.array(fc.constantFrom(":", "::", ".", "0", "1", "ff", "255", "1.2.3.4", "12345"));
  fc.assert(
    fc.property(
      fc.oneof(
        fc.ipV4(),
        fc.ipV6(),
        near.map((parts) => parts.join("")),
      ),
      (text) => {
        expect(v.ip()(text) === undefined).toBe(isIP(text) !== 0);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test("v.keys names the key, unless the map is sensitive, and does not wait for values", async () => {
  const tags = s.map(s.string()).validate(v.keys(v.length({ max: 2 })));
  const config = { tags: { ok: "", "a.b": unknown() } };
  const problem = "the key must have a length of at most 2";
  expect(await details({ tags }, config)).toEqual([`At tags["a.b"]: ${problem}`]);
  expect(await details({ tags: tags.sensitive() }, config)).toEqual([`At tags: ${problem}`]);
  expect(await details({ tags }, { tags: unknown() })).toEqual([]);
});

test("a number validator suits every kind of number", async () => {
  const odd = v.oneOf([1, 3]);
  const schema = {
    a: s.int().validate(odd),
    b: s.bigint().validate(odd),
    c: s.decimal().validate(odd),
  };
  expect(await details(schema, { a: 1, b: 3, c: 2 })).toEqual(["c: must be one of 1, 3"]);
});

test.each<[() => unknown, string]>([
  [() => v.range({}), "needs at least one limit"],
  [() => v.range({ min: 1, below: 1 }), "allows nothing"],
  [() => v.length({ min: 2, max: 1 }), "allows nothing"],
  [() => v.multipleOf(0), "above zero"],
  [() => v.multipleOf(-1), "above zero"],
  [() => v.oneOf([]), "at least one choice"],
  [() => v.anyOf([]), "at least one check"],
])("a validator that makes no sense is refused: %#", (make, message) => {
  expect(make).toThrow(message);
});
