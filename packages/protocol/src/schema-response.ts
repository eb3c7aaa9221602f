import type { GetProviderSchema_Response } from "./gen/tfplugin6_pb.ts";
import type { RpcResponse } from "./service.ts";
import { decode } from "./wire/decode.ts";
import { encode } from "./wire/encode.ts";

const TYPE_NAME: GetProviderSchema_Response["$typeName"] = "tfplugin6.GetProviderSchema.Response";

/** Encodes a schema response ahead of time, for `getProviderSchema` to return. */
export function encodeSchemaResponse(response: RpcResponse<"getProviderSchema">): Uint8Array {
  return encode(TYPE_NAME, response);
}

/** Reads back what `encodeSchemaResponse` wrote. */
export function decodeSchemaResponse(bytes: Uint8Array): GetProviderSchema_Response {
  return decode(TYPE_NAME, bytes) as GetProviderSchema_Response;
}
