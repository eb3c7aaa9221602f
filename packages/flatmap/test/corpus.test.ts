import { readdirSync, readFileSync } from "node:fs";
import { equals, parseType, valueFromJson } from "@planwright/types";
import { expect, test } from "vitest";
import { decodeFlatmap, encodeFlatmap } from "../src/index.ts";

const corpus = new URL("fixtures/corpus/", import.meta.url);
const instances = readdirSync(corpus)
  .filter((name) => name !== "README.md" && name !== "schemas")
  .flatMap((name) => JSON.parse(readFileSync(new URL(`${name}/expected.json`, corpus), "utf8")));

test.each(instances)("$address decodes as it does in Go, and round-trips", (instance) => {
  const type = parseType(instance.type);
  const value = decodeFlatmap(instance.attributes, type);
  expect(equals(value, valueFromJson(instance.decoded ?? instance.value, type))).toBe(true);
  expect(equals(decodeFlatmap(encodeFlatmap(value, type), type), value)).toBe(true);
});

test("nested sets are written under the keys that Go gave them", () => {
  const { attributes, type } = instances.find((it) => it.address === "shapes_firewall.web");
  const value = decodeFlatmap(attributes, parseType(type));
  expect(encodeFlatmap(value, parseType(type))).toEqual(attributes);
});
