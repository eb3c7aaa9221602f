import { expect, test } from "vitest";
import {
  type CamelCased,
  decimal,
  type State,
  s,
  toCamelCase,
  toSnakeCase,
  unknown,
} from "../../src/index.ts";

const schema = {
  node_pools: s.list(s.object({ disk_size: s.decimal(), zone_id: s.string().optional() })),
  by_name: s.map(s.block({ log_level: s.string() })),
  free_form: s.dynamic(),
  the_pair: s.tuple([s.string(), s.objectType({ inner_key: s.bool() })]).optional(),
  sha_256: s.string(),
  _private_note: s.string(),
};

const snake: State<typeof schema> = {
  node_pools: [{ disk_size: decimal("0.1"), zone_id: null }],
  by_name: JSON.parse('{"log_level":{"log_level":"a"},"__proto__":{"log_level":"b"}}'),
  free_form: { node_pools: [{ keepMe: 1 }] },
  the_pair: ["a_b", { inner_key: true }],
  sha_256: "f",
  _private_note: "n",
};

const camel: CamelCased<typeof schema> = {
  nodePools: [{ diskSize: decimal("0.1"), zoneId: null }],
  byName: JSON.parse('{"log_level":{"logLevel":"a"},"__proto__":{"logLevel":"b"}}'),
  freeForm: { node_pools: [{ keepMe: 1 }] },
  thePair: ["a_b", { innerKey: true }],
  sha256: "f",
  _privateNote: "n",
};

test("renames attributes at every depth, and spares map keys and dynamic values", () => {
  const before = JSON.stringify([snake, camel]);
  expect(toCamelCase(schema, snake)).toStrictEqual(camel);
  expect(toSnakeCase(schema, camel)).toStrictEqual(snake);
  expect(toCamelCase(s.object(schema), snake)).toStrictEqual(camel);
  expect(JSON.stringify([snake, camel])).toBe(before);
});

test.each([
  { name: "null", value: null, expected: null },
  {
    name: "a key that the schema lacks",
    value: { eTag: { aB: 1 } },
    expected: { eTag: { aB: 1 } },
  },
  { name: "a value of the wrong kind", value: { byName: [1] }, expected: { by_name: [1] } },
  { name: "an unknown", value: { byName: unknown() }, expected: { by_name: unknown() } },
])("$name passes through", ({ value, expected }) => {
  expect(toSnakeCase(schema, value)).toStrictEqual(expected);
});

test("reads the getters of an API's class, but not what every object inherits", () => {
  class Reply {
    get userName() {
      return "ann";
    }
  }
  const shape = { user_name: s.string(), to_string: s.string() };
  expect(toSnakeCase(shape, new Reply())).toStrictEqual({ user_name: "ann" });
});

test("two attributes with one camel-case name are refused", () => {
  expect(() => toCamelCase({ ip_4: s.string(), ip4: s.string() }, {})).toThrow(
    "ip_4 and ip4 are both ip4",
  );
});
