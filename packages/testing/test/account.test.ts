import { afterEach, expect, test, vi } from "vitest";
import { acceptanceTest, skipRealAccount, sweep, uniqueName } from "../src/index.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function nameFrom(minutesAgo, prefix?) {
  vi.setSystemTime(Date.now() - minutesAgo * 60_000);
  const name = uniqueName(prefix);
  vi.useRealTimers();
  return name;
}

const sweeperOf = (kind, names, remove = (name) => names.delete(name)) => ({
  kind,
  async *list() {
    yield* names;
  },
  nameOf: (name) => name,
  delete: remove,
});

test("unique names differ, and suit a strict API", () => {
  const names = Array.from({ length: 100 }, () => uniqueName());
  expect(new Set(names).size).toBe(100);
  for (const name of names) expect(name).toMatch(/^[a-z][a-z0-9]{19}$/);
  expect(uniqueName("db")).toMatch(/^db-tfacc/);
});

test("a sweep deletes only what an earlier test named", async () => {
  const [old, recent] = [`${nameFrom(61, "db").toUpperCase()}.example.com`, nameFrom(59)];
  const names = new Set(["production", "tfacc-by-hand", old, recent]);
  const sweepers = [sweeperOf("disk", names)];
  expect(await sweep(sweepers, { dryRun: true })).toEqual([{ kind: "disk", name: old }]);
  expect(names.size).toBe(4);
  await sweep(sweepers);
  expect([...names]).toEqual(["production", "tfacc-by-hand", recent]);
  await sweep(sweepers, { olderThan: "1m" });
  expect([...names]).toEqual(["production", "tfacc-by-hand"]);
  await expect(sweep(sweepers, { dryrun: true })).rejects.toThrow('no option "dryrun"');
});

test("a sweep goes on after a failure, and then names each", async () => {
  const [stuck, free] = [nameFrom(90), nameFrom(90)];
  const names = new Set([stuck, free]);
  const refuse = () => Promise.reject(new Error("refused"));
  const sweepers = [
    { ...sweeperOf("network", []), list: refuse },
    sweeperOf("disk", names, (name) => (name === stuck ? refuse() : names.delete(name))),
  ];
  await expect(sweep(sweepers)).rejects.toThrow(
    `Listing each network failed: Error: refused\nDeleting the disk ${stuck} failed: Error: refused`,
  );
  expect([...names]).toEqual([stuck]);
});

test("a test of a real account runs only when asked, and says so", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const before = () => Promise.reject(new Error("it ran"));
  const options = { providers: {}, realAccount: true, steps: [{ before }] };
  for (const unasked of [undefined, "", "0"]) {
    vi.stubEnv("TF_ACC", unasked);
    await acceptanceTest(options);
  }
  expect(warn.mock.calls).toEqual(Array(3).fill([expect.stringContaining("Set TF_ACC=1")]));
  await expect(acceptanceTest({ ...options, realAcount: true })).rejects.toThrow("realAcount");

  vi.stubEnv("TF_ACC", "1");
  expect(skipRealAccount()).toBe(false);
  await expect(acceptanceTest(options)).rejects.toThrow("it ran");
});
