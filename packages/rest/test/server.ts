import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server for one test. `answer` gives [status, body, headers], or "drop". */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, text: await text(incoming) };
    requests.push(request);
    const reply = await answer(request, requests.length);
    if (reply === "drop") return void response.destroy();
    const [status, body, own] = reply;
    const isRaw = typeof body === "string" || Buffer.isBuffer(body);
    response.writeHead(status, own).end(isRaw ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const lines = () => requests.map(({ method, url }) => `${method} ${url}`);
  return { endpoint: `http://127.0.0.1:${server.address().port}`, requests, lines };
}
