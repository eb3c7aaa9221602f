import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import {
  type GetProviderSchema_Response,
  GetProviderSchema_ResponseSchema,
} from "./gen/tfplugin6_pb.ts";
import type { RpcResponse } from "./service.ts";

/** Encodes a schema response ahead of time, for `getProviderSchema` to return. */
export function encodeSchemaResponse(response: RpcResponse<"getProviderSchema">): Uint8Array {
  return toBinary(
    GetProviderSchema_ResponseSchema,
    create(GetProviderSchema_ResponseSchema, response),
  );
}

/** Reads back what `encodeSchemaResponse` wrote. */
export function decodeSchemaResponse(bytes: Uint8Array): GetProviderSchema_Response {
  return fromBinary(GetProviderSchema_ResponseSchema, bytes);
}
