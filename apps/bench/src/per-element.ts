// Applies an update that calls one helper once for each element, and prints the sample as JSON.
// Usage: node per-element.ts checkpoint|changed|modify|redact ELEMENTS
import assert from "node:assert/strict";
import { defineProvider, s } from "@planwright/provider";
import { testProvider } from "@planwright/testing";
import type { Sample } from "./measurement.ts";

const [helper, size] = process.argv.slice(2);
const LIMIT_MS = 3000;
function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function finish(sample: Sample): never {
  console.log(JSON.stringify({ ...sample, memory: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
  process.exit(0);
}

/** Gives up at the limit, so that a quadratic helper cannot take minutes and gigabytes. */
function perElement(name: string, count: number, call: (index: number) => void): void {
  const start = cpuTime();
  for (let index = 0; name === helper && index < count; index++) {
    call(index);
    if (index % 100 === 0 && cpuTime() - start > LIMIT_MS)
      finish({ time: LIMIT_MS, stopped: true });
  }
}

const provider = defineProvider({ name: "bench" });
const definition = provider.resource("list", {
  schema: {
    items: s.list(s.object({ x: s.int(), c: s.int().computed() })),
    secrets: s.map(s.string()).sensitive(),
    done: s.int().computed(),
  },
  modifyPlan({ config, set }) {
    const { length } = (config?.items ?? []) as unknown[];
    perElement("modify", length, (index) => set(`items[${index}].c`, 0));
  },
  create: ({ planned }) => ({ ...planned, ...finished(planned) }),
  read: ({ state }) => state,
  update({ planned, checkpoint, changed, warn }) {
    const { length } = planned.items;
    perElement("checkpoint", length, (done) => checkpoint({ done }));
    perElement("changed", length, (index) => assert.ok(changed(`items[${index}].x`)));
    perElement("redact", length, (index) => warn(`Sent ${planned.secrets[index]}`));
    return { ...planned, ...finished(planned) };
  },
  delete: () => {},
});

function finished({ items }: { readonly items: readonly { readonly x: number }[] }) {
  return { items: items.map(({ x }) => ({ x, c: 0 })), done: items.length };
}

async function timeUpdate(length: number): Promise<number> {
  const running = await testProvider(provider, [definition]);
  const resource = running.resource(definition);
  const secrets = Object.fromEntries(Array.from({ length }, (_, at) => [at, `secret-${at}-end`]));
  const config = (x: number) => ({ items: Array.from({ length }, () => ({ x })), secrets });
  await resource.apply(config(1), { converges: false });
  const start = cpuTime();
  const state = await resource.apply(config(2), { converges: false });
  const time = cpuTime() - start;
  assert.equal(state.done, length);
  if (helper === "redact") assert.equal(running.warnings.at(-1)?.summary, "Sent (sensitive value)");
  return time;
}

// The first runs warm the compiler, which would otherwise flatter the ratio.
for (let round = 0; round < 3; round++) await timeUpdate(1000);
finish({ time: await timeUpdate(Number(size)) });
