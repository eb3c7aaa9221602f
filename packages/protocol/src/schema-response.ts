import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import {
  type GetProviderSchema_Response,
  GetProviderSchema_ResponseSchema as schema,
} from "./gen/tfplugin6_pb.ts";
import type { RpcResponse } from "./service.ts";

/** Encodes a schema response ahead of time, for `getProviderSchema` to return. */
export function encodeSchemaResponse(response: RpcResponse<"getProviderSchema">): Uint8Array {
  return toBinary(schema, create(schema, response));
}

/** Reads back what `encodeSchemaResponse` wrote. */
export function decodeSchemaResponse(bytes: Uint8Array): GetProviderSchema_Response {
  return fromBinary(schema, bytes);
}

/** A message that encodes to `bytes` with no work, since an unknown field is written as it is. */
export function preEncoded(bytes: Uint8Array): GetProviderSchema_Response {
  const message = create(schema);
  if (bytes.length === 0) return message;
  const reader = new BinaryReader(bytes);
  const [no, wireType] = reader.tag();
  message.$unknown = [{ no, wireType, data: bytes.subarray(reader.pos) }];
  return message;
}
