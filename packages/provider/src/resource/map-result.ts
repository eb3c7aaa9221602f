import type { SchemaNode } from "@planwright/schema/internal";
import type { Value } from "@planwright/types";
import { contextFor, plainObject } from "../handler/context.ts";
import type { Call } from "../service/call.ts";
import type { UntypedResourceOptions } from "./options.ts";

/** What a handler returned, after the resource's `mapResult`. */
export async function mapReply(
  root: SchemaNode,
  options: UntypedResourceOptions,
  reply: unknown,
  known: Value,
  call: Call,
): Promise<unknown> {
  if (!options.mapResult || reply === null || reply === undefined) return reply;
  const context = contextFor(call, root, { known: plainObject(root, known, "state") });
  return call.wait(() => options.mapResult?.(reply, context));
}
