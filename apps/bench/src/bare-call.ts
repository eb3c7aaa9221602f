import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { ClientHttp2Session, ClientHttp2Stream } from "node:http2";

// A full client copies a message several times, which for a large one takes as long as the provider
// does. Timed calls therefore bypass it, and send prepared bytes over the connection that it made.

const STREAM_CREATED = "http2.client.stream.created";
const PREFIX_BYTES = 5;

/** The connection on which `call` makes its request. */
export async function connectionOf(call: () => Promise<unknown>): Promise<ClientHttp2Session> {
  let session: ClientHttp2Session | undefined;
  const note = (event: unknown) => {
    session = (event as { stream: ClientHttp2Stream }).stream.session as ClientHttp2Session;
  };
  subscribe(STREAM_CREATED, note);
  await call().finally(() => unsubscribe(STREAM_CREATED, note));
  if (!session) throw new Error("The benchmark needs Node.js 24.1 or later.");
  return session;
}

/** A message behind gRPC's prefix. */
export function toFrame(message: Uint8Array): Buffer {
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32BE(message.length, 1);
  return Buffer.concat([prefix, message]);
}

export function fromFrame(chunks: readonly Buffer[]): Uint8Array {
  return Buffer.concat(chunks).subarray(PREFIX_BYTES);
}

/** Makes one gRPC call, and gives the reply's frame as it arrived. */
export function bareCall(
  session: ClientHttp2Session,
  path: string,
  frame: Buffer,
  signal?: AbortSignal,
): Promise<Buffer[]> {
  const headers = { ":method": "POST", ":path": path, "content-type": "application/grpc" };
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let outcome: Record<string, unknown> = {};
    const note = (fields: typeof outcome) => {
      outcome = fields;
    };
    session
      .request({ ...headers, te: "trailers" }, { signal })
      .on("response", note)
      .on("trailers", note)
      .on("data", (chunk: Buffer) => chunks.push(chunk))
      .on("error", reject)
      .on("close", () => {
        if (outcome["grpc-status"] === "0") resolve(chunks);
        else reject(new Error(`${path} failed: ${outcome["grpc-message"] ?? "no reply"}`));
      })
      .end(frame);
  });
}
