import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** Stands in for your service. It keeps notes in memory, and does not keep the process alive. */
export async function startApi() {
  const notes = new Map<string, object>();
  const server = createServer(async (request, response) => {
    const { method, url = "" } = request;
    const id = method === "POST" ? randomUUID() : url.replace("/notes/", "");
    if (method !== "POST" && !notes.has(id)) return response.writeHead(404).end();
    if (method === "POST" || method === "PUT")
      notes.set(id, { ...Object(await json(request)), id });
    if (method === "DELETE") notes.delete(id);
    return response.end(JSON.stringify(notes.get(id)));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return { notes, endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}
