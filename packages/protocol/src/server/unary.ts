import type { ServerHttp2Stream } from "node:http2";
import { MAX_MESSAGE_BYTES } from "../contract.ts";
import { codeOf, messageOf } from "../errors.ts";

export const Status = { resourceExhausted: 8, unimplemented: 12, internal: 13 } as const;

/** A compression flag and a 32-bit length precede each message. */
const PREFIX_BYTES = 5;
/** Bun copies what it is given to write, so a large reply is given in pieces. */
const PIECE_BYTES = 256 * 1024;
const NOTHING = Buffer.alloc(0);
const HEADERS = { ":status": 200, "content-type": "application/grpc" };
/** Status text travels in a header, and those have small limits. */
const MAX_STATUS_TEXT_BYTES = 2000;

/** Gives the reply in parts. */
type Answer = (request: Uint8Array, signal: AbortSignal) => Promise<Uint8Array[]>;

/** Reads one message and sends one back. The call is in `running` while `answer` works. */
export function serveUnary(
  stream: ServerHttp2Stream,
  running: Set<AbortController>,
  answer: Answer,
): void {
  readMessage(stream, async (request) => {
    const call = new AbortController();
    running.add(call);
    stream.on("close", () => {
      if (running.has(call)) call.abort(new DOMException("The call was cancelled.", "AbortError"));
    });
    try {
      reply(stream, await answer(request, call.signal));
    } catch (error) {
      refuseWith(stream, error);
    } finally {
      running.delete(call);
    }
  });
}

function readMessage(stream: ServerHttp2Stream, onMessage: (message: Uint8Array) => void): void {
  let frame: Buffer = NOTHING;
  let received = 0;
  let expected: number | undefined;
  const stop = (status: number, text: string) => {
    stream.off("data", onData).off("end", onEnd);
    refuse(stream, status, text);
  };
  const onData = (chunk: Buffer) => {
    if (expected === undefined) {
      frame = received === 0 ? chunk : Buffer.concat([frame, chunk]);
      received = frame.length;
      if (received < PREFIX_BYTES) return;
      const length = frame.readUInt32BE(1);
      if (frame[0] !== 0) return stop(Status.internal, "the request is compressed");
      if (length > MAX_MESSAGE_BYTES) {
        return stop(Status.resourceExhausted, tooLarge("request", length));
      }
      expected = PREFIX_BYTES + length;
      if (received < expected) frame = enlarged(frame, expected);
    } else {
      chunk.copy(frame, received);
      received += chunk.length;
    }
    if (received > expected) stop(Status.internal, "the call takes one request, and got more");
  };
  const onEnd = () => {
    if (received !== expected) return stop(Status.internal, "the request is cut short");
    const message = frame.subarray(PREFIX_BYTES);
    frame = NOTHING;
    onMessage(message);
  };
  stream.on("data", onData).on("end", onEnd);
}

/** Not zeroed, so a length that is only claimed takes no memory until its bytes arrive. */
function enlarged(start: Buffer, length: number): Buffer {
  const whole = Buffer.allocUnsafe(length);
  start.copy(whole);
  return whole;
}

function reply(stream: ServerHttp2Stream, parts: readonly Uint8Array[]): void {
  if (stream.closed || stream.destroyed) return;
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (length > MAX_MESSAGE_BYTES) {
    refuse(stream, Status.resourceExhausted, tooLarge("response", length));
    return;
  }
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32BE(length, 1);
  stream.respond(HEADERS, { waitForTrailers: true, ...NO_DATE });
  stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": "0" }));
  if (length <= PIECE_BYTES) stream.end(Buffer.concat([prefix, ...parts]));
  else writeInTurn(stream, piecesOf([prefix, ...parts]));
}

function* piecesOf(parts: readonly Uint8Array[]): Generator<Uint8Array, void> {
  for (const part of parts) {
    for (let at = 0; at < part.length; at += PIECE_BYTES) yield part.subarray(at, at + PIECE_BYTES);
  }
}

function writeInTurn(stream: ServerHttp2Stream, pieces: Iterator<Uint8Array, void>): void {
  if (stream.closed || stream.destroyed) return;
  const { done, value } = pieces.next();
  if (done) stream.end();
  else stream.write(value, () => writeInTurn(stream, pieces));
}

/** Formatting a date is slow the first time, and nobody reads it. */
const NO_DATE: object = { sendDate: false };

/** An error that came from a gRPC client, as in a provider that fronts another, keeps its status. */
function refuseWith(stream: ServerHttp2Stream, error: unknown): void {
  const code = codeOf(error);
  const passedOn = typeof code === "number" && (error as Error).name === "ConnectError";
  if (passedOn) refuse(stream, code, (error as { rawMessage: string }).rawMessage);
  else refuse(stream, Status.internal, messageOf(error));
}

/** Ends a call with a gRPC error. */
export function refuse(stream: ServerHttp2Stream, status: number, text: string): void {
  if (stream.closed || stream.destroyed || stream.headersSent) return;
  const wellFormed = Buffer.from(text).toString("utf8", 0, MAX_STATUS_TEXT_BYTES);
  stream.respond(
    { ...HEADERS, "grpc-status": String(status), "grpc-message": encodeURIComponent(wellFormed) },
    { endStream: true, ...NO_DATE },
  );
  // Whatever the client still sends is dropped, so that it does not block.
  stream.resume();
}

function tooLarge(what: string, length: number): string {
  return `the ${what} has ${length} bytes, and the limit is ${MAX_MESSAGE_BYTES}`;
}
