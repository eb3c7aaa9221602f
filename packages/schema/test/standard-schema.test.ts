import { unknown } from "@planwright/types";
import * as valibot from "valibot";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { s } from "../src/index.ts";
import { details, places } from "./support.ts";

const libraries = [
  {
    name: "zod",
    email: z.email("is no address"),
    slow: z.string().refine(async () => false, "is taken"),
    nested: z.object({
      ports: z.record(z.string(), z.array(z.number().max(9))),
      note: z.string().optional(),
      free: z.object({ deep: z.string() }),
      headers: z.object({ "x-id": z.string().min(1) }),
    }),
    quoting: z
      .string()
      .trim()
      .refine(() => false, { error: ({ input }) => `got ${input}` }),
  },
  {
    name: "valibot",
    email: valibot.pipe(valibot.string(), valibot.email("is no address")),
    slow: valibot.pipeAsync(
      valibot.string(),
      valibot.checkAsync(async () => false, "is taken"),
    ),
    nested: valibot.object({
      ports: valibot.record(
        valibot.string(),
        valibot.array(valibot.pipe(valibot.number(), valibot.maxValue(9))),
      ),
      note: valibot.optional(valibot.string()),
      free: valibot.object({ deep: valibot.string() }),
      headers: valibot.object({ "x-id": valibot.pipe(valibot.string(), valibot.minLength(1)) }),
    }),
    quoting: valibot.pipe(valibot.string(), valibot.trim(), valibot.email()),
  },
];

describe.each(libraries)("$name", ({ email, slow, nested, quoting }) => {
  test("validates a known value, and waits for an unknown one", async () => {
    const schema = { x: s.string().optional().validate(email) };
    expect(await details(schema, { x: "nope" })).toEqual(["x: is no address"]);
    for (const x of ["a@example.com", null, unknown()])
      expect(await details(schema, { x })).toEqual([]);
  });

  test("may be async", async () => {
    expect(await details({ x: s.string().validate(slow) }, { x: "" })).toEqual(["x: is taken"]);
  });

  test("each issue points at the deepest place that the schema has", async () => {
    const schema = s
      .object({
        ports: s.map(s.list(s.int())),
        note: s.string().optional(),
        free: s.dynamic(),
        headers: s.objectType({ "x-id": s.string() }),
      })
      .validate(nested);
    const config = {
      ports: { "a.b": [1, 10], "*": [11] },
      free: { deep: 1 },
      headers: { "x-id": "" },
    };
    expect(await places(schema, config)).toEqual([
      'ports["a.b"][1]',
      'ports["*"][0]',
      "free",
      expect.stringContaining("x-id"),
    ]);
  });

  test("a message that quotes a secret is withheld, and any other is kept", async () => {
    const x = s.string().validate(quoting);
    const withheld = [expect.stringContaining("withheld")];
    expect(await details({ x }, { x: "hunter2\n" })).toEqual([expect.stringContaining("hunter2")]);
    expect(await details({ x: x.writeOnly() }, { x: "hunter2\n" })).toEqual(withheld);
    expect(await details({ all: s.list(x).sensitive() }, { all: ["hunter2"] })).toEqual(withheld);
    const safe = { x: s.string().sensitive().validate(email) };
    expect(await details(safe, { x: "hunter2" })).toEqual(["x: is no address"]);
  });
});
