import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startRelay } from "../src/commands/dev/relay.ts";
import { temporaryDirectory } from "./support.ts";

test("a reload waits for the connected CLI, and the next one gets the new provider", async () => {
  let starts = 0;
  const start = () => {
    const generation = String(++starts);
    const server = createServer((socket) => socket.on("data", () => socket.write(generation)));
    const listening = once(server.listen(0, "127.0.0.1"), "listening");
    return {
      address: listening.then(() => ({ host: "127.0.0.1", port: server.address().port })),
      stop: async () => void server.close(),
    };
  };
  const relay = await startRelay(start, await temporaryDirectory());
  onTestFinished(() => relay.close());
  const ask = async (socket) => {
    socket.write("?");
    return String(await once(socket, "data"));
  };

  const applying = connect(relay.address.String);
  expect(await ask(applying)).toBe("1");
  relay.reload();
  expect(await ask(applying)).toBe("1");
  expect(starts).toBe(1);

  applying.destroy();
  await expect.poll(() => starts, { timeout: 60_000 }).toBe(2);
  expect(await ask(connect(relay.address.String))).toBe("2");
});
