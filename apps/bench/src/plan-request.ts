import { create, fromBinary, toBinary } from "@bufbuild/protobuf";
import { tfplugin6 } from "@planwright/protocol";
import type { LaunchedPlugin } from "@planwright/protocol/client";
import { decodeMsgpack, encodeMsgpack, equals, type Value } from "@planwright/types";
import { bareCall, connectionOf, fromFrame, toFrame } from "./bare-call.ts";
import type { Edit } from "./edits.ts";
import { succeeded } from "./launch.ts";

export type PlanRequest = ReturnType<typeof preparePlan>;

/** An edit as a plan request, whose bytes are the same in protocols 5 and 6. */
export function preparePlan({ typeName, type, prior, config, planned }: Edit) {
  const encode = (value: Value) => ({ msgpack: encodeMsgpack(value, type) });
  const proposed = encode(planned);
  const schema = tfplugin6.PlanResourceChange_RequestSchema;
  const request = create(schema, {
    typeName,
    priorState: encode(prior),
    config: encode(config),
    proposedNewState: proposed,
  });
  return {
    frame: toFrame(toBinary(schema, request)),
    isRight(chunks: readonly Buffer[]): boolean {
      const { requiresReplace, plannedState } = succeeded(
        fromBinary(tfplugin6.PlanResourceChange_ResponseSchema, fromFrame(chunks)),
      );
      // Decoded again, since keeping the values would slow this process's garbage collector.
      const expected = decodeMsgpack(proposed.msgpack, type);
      const actual = decodeMsgpack(plannedState?.msgpack ?? new Uint8Array(), type);
      return requiresReplace.length === 0 && equals(actual, expected);
    },
  };
}

/** Configures a provider as a CLI would, and gives the function that sends it `request`. */
export async function readyToPlan(plugin: LaunchedPlugin, { frame }: PlanRequest) {
  const { service, protocolVersion } = plugin;
  succeeded(await service.getProviderSchema({}));
  const empty = encodeMsgpack({ kind: "object", entries: {} }, { kind: "object", attributes: {} });
  const connection = await connectionOf(async () =>
    succeeded(await service.configureProvider({ config: { msgpack: empty } })),
  );
  const path = `/tfplugin${protocolVersion}.Provider/PlanResourceChange`;
  return (signal?: AbortSignal) => bareCall(connection, path, frame, signal);
}
