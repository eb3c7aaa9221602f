import { expect, test, vi } from "vitest";
import { int, managed, string } from "./harness.ts";

const warnings = vi.hoisted(() => []);
vi.mock("@planwright/protocol", async (original) => ({
  ...(await original()),
  createLogger: () => ({
    enabled: (level) => level === "warn",
    warn: (message) => warnings.push(message),
    debug() {},
  }),
}));

test("a plan or result that breaks Terraform's rules is logged, and applied", async () => {
  const create = (d) => {
    d.setId("1");
    d.set("name", "other");
  };
  const thing = await managed({ name: string, size: { ...int, default: 1 } }, { create });
  expect(await thing.apply({ name: "a" }, { converges: false })).toMatchObject({
    name: "other",
    size: 1,
  });
  expect([...new Set(warnings)]).toEqual([
    "Invalid plan at size. The legacy type system tolerates it.",
    "Result differs from the plan at name. The legacy type system tolerates it.",
  ]);
});
