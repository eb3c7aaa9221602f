import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { start, temporaryDirectory } from "./client.ts";

test("free-form JSON keeps every key and digit, across a restart", async () => {
  const dataDir = temporaryDirectory();
  const first = await start({ dataDir });
  const fields = '"big":9007199254740993,"third":0.33333333333333333333333,"__proto__":[null,{}]';
  const { body } = await first.call("POST", "/a/b", undefined, { raw: `{${fields}}` });
  const gone = await first.json("POST", "/a/b", {});
  await first.call("DELETE", `/a/b/${gone.id}`);
  await first.close();

  const { call } = await start({ dataDir });
  expect((await call("GET", `/a/b/${body.id}`)).text).toBe(`{"id":"${body.id}",${fields}}`);
  expect((await call("GET", "/a/b")).body).toHaveLength(1);
});

test("a client may choose an id once, and PUT replaces the rest", async () => {
  const { call, json } = await start();
  expect(await json("POST", "/things", { id: 7, a: 1 })).toEqual({ id: 7, a: 1 });
  expect((await call("POST", "/things", { id: "7" })).status).toBe(409);
  expect((await call("PUT", "/things/7", { id: 8 })).status).toBe(409);
  expect(await json("PUT", "/things/7", { b: 2 })).toEqual({ id: 7, b: 2 });
  expect(await json("PUT", "/things/7", [1])).toEqual({ id: 7, value: [1] });
});

test.each(['"foo"', "null", '[1,"a",{}]', "false"])("%s can be served bare", async (raw) => {
  const { call } = await start();
  await call("PUT", "/_test/objects/query", undefined, { raw });
  expect(await call("GET", "/query")).toMatchObject({ status: 200, text: raw });
});

test("a resource can be put under a chosen id", async () => {
  const { json } = await start();
  await json("PUT", "/_test/objects/sites/mine", { name: "n", domain: "A.b" });
  expect(await json("GET", "/sites/mine")).toMatchObject({ id: "mine", domain: "a.b" });
});

test.each([
  { method: "POST", path: "/things", raw: "{", status: 400 },
  { method: "POST", path: "/things", status: 400 },
  { method: "POST", path: "/things", raw: '{"id":[]}', status: 422 },
  { method: "GET", path: "/%zz", status: 400 },
  { method: "GET", path: "/sites?limit=0", status: 422 },
  { method: "PATCH", path: "/sites", status: 405 },
  { method: "PUT", path: "/things/none", raw: "{}", status: 404 },
  { method: "POST", path: "/_test/faults", raw: '{"tims":2}', status: 422 },
])("$method $path $raw gives $status", async ({ method, path, raw, status }) => {
  const { call } = await start();
  expect(await call(method, path, undefined, { raw })).toMatchObject({
    status,
    body: { message: expect.any(String) },
  });
});

test("a fault strikes only the matching requests that it counts", async () => {
  const { call } = await start();
  await call("POST", "/_test/faults", {
    method: "GET",
    path: "/sites",
    skip: 1,
    times: 2,
    status: 503,
  });
  const statuses = [];
  for (const path of ["/sites", "/tours", "/sites", "/sites", "/sites"]) {
    statuses.push((await call("GET", path)).status);
  }
  expect(statuses).toEqual([200, 200, 503, 503, 200]);
});

test.each([
  { when: "before", stored: 0 },
  { when: "after", stored: 1 },
])("a connection dropped $when the write leaves $stored", async ({ when, stored }) => {
  const { call, json } = await start();
  await call("POST", "/_test/faults", { effect: "drop", when });
  await expect(call("POST", "/sites", { name: "n" })).rejects.toThrow("fetch failed");
  expect((await json("GET", "/sites")).items).toHaveLength(stored);
});

test("a hanging request is logged, and ends when the server closes", async () => {
  const { call, json, close } = await start();
  await call("POST", "/_test/faults", { effect: "hang" });
  const outcome = call("POST", "/sites?x=1", { name: "n" }).catch((error) => error.message);
  const logged = [{ method: "POST", path: "/sites", query: { x: "1" }, body: { name: "n" } }];
  await vi.waitFor(
    async () => expect(await json("GET", "/_test/requests")).toEqual(logged),
    60_000,
  );
  await close();
  expect(await outcome).toBe("fetch failed");
});

test("the command prints its URL first, and stops on SIGTERM", async () => {
  const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
  const args = [
    "--conditions=planwright-source",
    main,
    "--port",
    "0",
    "--data",
    temporaryDirectory(),
  ];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  const [url] = await once(createInterface(child.stdout), "line");
  expect(await (await fetch(`${url}/sites`)).json()).toEqual({ items: [], next_cursor: null });
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
