import type { RpcRequest } from "@planwright/protocol";
import { ProviderError } from "@planwright/schema/internal";

const DEFAULT_CHUNK_BYTES = 8 * 2 ** 20;
const LARGEST_CHUNK_BYTES = 128 * 2 ** 20;

export function agreedChunkSize(suggested: bigint | undefined): number {
  const size = Number(suggested ?? 0);
  return size > 0 ? Math.min(size, LARGEST_CHUNK_BYTES) : DEFAULT_CHUNK_BYTES;
}

interface Chunk {
  readonly bytes: Uint8Array;
  readonly totalLength: bigint;
  readonly range: { start: bigint; end: bigint };
}

/** An empty state is one empty chunk. A range names its first and its last byte. */
export function* split(state: Uint8Array, size: number): Generator<Chunk> {
  const totalLength = BigInt(state.length);
  for (let start = 0; start === 0 || start < state.length; start += size) {
    const bytes = state.subarray(start, start + size);
    const end = Math.max(start + bytes.length - 1, 0);
    yield { bytes, totalLength, range: { start: BigInt(start), end: BigInt(end) } };
  }
}

/** The whole state. A stream with a gap, or one cut short, must never replace a stored state. */
export async function join(
  chunks: AsyncIterable<RpcRequest<"writeStateBytes">>,
): Promise<{ typeName: string; stateId: string; bytes: Uint8Array }> {
  let first: RpcRequest<"writeStateBytes"> | undefined;
  let received = 0;
  let inOrder = true;
  const parts: Uint8Array[] = [];
  for await (const chunk of chunks) {
    first ??= chunk;
    inOrder &&= !chunk.range || Number(chunk.range.start) === received;
    received += chunk.bytes.length;
    parts.push(chunk.bytes);
  }
  const total = Number(first?.totalLength ?? 0);
  if (!first?.meta) throw incomplete("Its first chunk did not name a state.");
  if (!inOrder) throw incomplete("Its chunks were out of order.");
  if (received !== total || total === 0) throw incomplete(`${received} of ${total} bytes arrived.`);
  const { typeName, stateId } = first.meta;
  return { typeName, stateId, bytes: Buffer.concat(parts) };
}

function incomplete(cause: string): ProviderError {
  return new ProviderError("State did not arrive whole", {
    detail: `${cause} Nothing was written. Run the command again.`,
  });
}
