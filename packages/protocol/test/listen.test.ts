import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../src/server/listen.ts";
import { scratch } from "./support.ts";

function listenOn(platform, env) {
  const server = createServer();
  onTestFinished(() => void server.close());
  return listen(server, env, platform);
}

test("on Windows, it takes the first free loopback port of the range", async () => {
  const taken = await listenOn("win32", {});
  expect(taken).toMatchObject({ network: "tcp", address: expect.stringMatching(/^127\.0\.0\.1:/) });
  const port = taken.address.split(":")[1];
  const next = await listenOn("win32", { PLUGIN_MIN_PORT: port, PLUGIN_MAX_PORT: "65535" });
  expect(Number(next.address.split(":")[1])).toBeGreaterThan(Number(port));
  await expect(listenOn("win32", { PLUGIN_MIN_PORT: port, PLUGIN_MAX_PORT: port })).rejects.toThrow(
    `no port from ${port} to ${port} is free`,
  );
  await expect(listenOn("win32", { PLUGIN_MIN_PORT: "x" })).rejects.toThrow(
    'PLUGIN_MIN_PORT is "x"',
  );
});

test("a socket is shared with the group that is asked for", async () => {
  const PLUGIN_UNIX_SOCKET_DIR = scratch();
  const forGroup = (PLUGIN_UNIX_SOCKET_GROUP) =>
    listenOn("linux", { PLUGIN_UNIX_SOCKET_DIR, PLUGIN_UNIX_SOCKET_GROUP });
  await expect(forGroup("no-such-group")).rejects.toThrow('to the group "no-such-group"');
  expect(readdirSync(PLUGIN_UNIX_SOCKET_DIR)).toEqual([]);
  const { mode, gid } = statSync((await forGroup(String(process.getgid()))).address);
  expect([mode & 0o777, gid]).toEqual([0o660, process.getgid()]);
});

test("a chosen directory that is too long is an error, not swapped for another", async () => {
  const PLUGIN_UNIX_SOCKET_DIR = `${scratch()}/${"long".repeat(30)}`;
  await expect(listenOn("linux", { PLUGIN_UNIX_SOCKET_DIR })).rejects.toThrow("must fit 103 bytes");
});
