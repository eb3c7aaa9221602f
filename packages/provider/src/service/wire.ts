import { type RpcResponse, tfplugin6 } from "@planwright/protocol";
import { fromWire, type SchemaNode, wireType } from "@planwright/schema/internal";
import { type Diagnostic, decodeJson, type Path, type Value } from "@planwright/types";
import { decodeWithSources, noSources, type Sources } from "@planwright/types/internal";

/** A value as the protocol carries it. */
export interface WireValue {
  readonly msgpack?: Uint8Array;
  readonly json?: Uint8Array;
}

export type WireDiagnostic = NonNullable<RpcResponse<"configureProvider">["diagnostics"]>[number];
type WirePath = NonNullable<
  NonNullable<RpcResponse<"planResourceChange">["requiresReplace"]>[number]
>;

export function decodeValue(
  node: SchemaNode,
  wire: WireValue | undefined,
  sources: Sources = noSources(),
): Value {
  const type = wireType(node);
  if (wire?.msgpack?.length) return fromWire(node, decodeWithSources(wire.msgpack, type, sources));
  return wire?.json?.length ? fromWire(node, decodeJson(wire.json, type)) : null;
}

/** The protocol cannot name an element of a set, so a path ends at the set. */
export function pathToWire(path: Path): WirePath {
  const steps = [];
  for (const step of path) {
    if (step.kind === "element") break;
    if (step.kind === "attribute")
      steps.push({ selector: { case: "attributeName" as const, value: step.name } });
    else if (step.kind === "key")
      steps.push({ selector: { case: "elementKeyString" as const, value: step.key } });
    else steps.push({ selector: { case: "elementKeyInt" as const, value: BigInt(step.index) } });
  }
  return { steps };
}

export function diagnosticToWire({ severity, summary, detail, path }: Diagnostic): WireDiagnostic {
  const { ERROR, WARNING } = tfplugin6.Diagnostic_Severity;
  return {
    severity: severity === "error" ? ERROR : WARNING,
    summary,
    detail,
    attribute: path?.length ? pathToWire(path) : undefined,
  };
}
