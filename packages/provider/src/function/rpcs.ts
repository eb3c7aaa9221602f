import { type ProviderService, type RpcResponse, tfplugin6 } from "@planwright/protocol";
import { type Field, hasErrors, ProviderError, wireType } from "@planwright/schema/internal";
import { isWhollyKnown, type PathStep, unknown, type Value } from "@planwright/types";
import { within } from "@planwright/types/internal";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { decodeValue, type WireDiagnostic, type WireValue } from "../service/wire.ts";
import { descriptionOf, typeToWire } from "../service/wire-schema.ts";
import type { FunctionImplementation } from "./implementation.ts";

type WireFunction = NonNullable<RpcResponse<"getFunctions">["functions"]>[string];

export function functionToWire(implementation: FunctionImplementation): WireFunction {
  const { parameters, variadic, returns, root, summary } = implementation;
  const descriptionKind = tfplugin6.StringKind.MARKDOWN;
  const parameter = ({ name, node }: Field) => ({
    name,
    type: typeToWire(node),
    allowNullValue: node.nullable,
    description: descriptionOf(node),
    descriptionKind,
  });
  return {
    parameters: parameters.map(parameter),
    variadicParameter: variadic && parameter(variadic),
    return: { type: typeToWire(returns, wireType) },
    summary,
    description: root.description,
    descriptionKind,
    deprecationMessage: root.deprecation,
  };
}

export function functionRpcs(
  session: Session,
): Pick<ProviderService, "getFunctions" | "callFunction"> {
  const { registry } = session;
  return {
    getFunctions: (_request, context) =>
      respond(
        session,
        context,
        "Invalid provider schema",
        {} as RpcResponse<"getFunctions">,
        (_call, reply) => {
          reply.functions = registry.describe("function", functionToWire);
        },
      ),

    callFunction: async (request, context) => {
      const { result, called, diagnostics } = await respond(
        session,
        context,
        "",
        {} as { result?: WireValue; called?: FunctionImplementation },
        async (call, reply) => {
          const called = registry.get("function", request.name);
          reply.called = called;
          call.root = called.root;
          const args = decodeArguments(called, request.arguments);
          call.remember(called.root, args);
          const value = isWhollyKnown(args) ? await called.call(args, call) : unknown();
          if (!hasErrors(call.diagnostics)) reply.result = call.encode(called.returns, value);
        },
      );
      // The protocol has room for one error, and for no warning.
      const error = diagnostics.find(
        (each) => each.severity === tfplugin6.Diagnostic_Severity.ERROR,
      );
      if (!error) return { result };
      // Terraform puts "Invalid value" before the text, and a full stop after it.
      const summary = error.summary === "Invalid value" ? "" : error.summary;
      const text = [summary, error.detail].filter(Boolean).join(": ").replace(/\.$/, "");
      const functionArgument = called && argumentAt(called, error, request.arguments.length);
      return { error: { text, functionArgument } };
    },
  };
}

function decodeArguments(
  { parameters, variadic }: FunctionImplementation,
  given: readonly WireValue[],
): Value {
  if (given.length < parameters.length || (given.length > parameters.length && !variadic)) {
    throw new ProviderError("Wrong number of arguments", {
      detail: `It takes ${variadic ? "at least " : ""}${parameters.length}, and got ${given.length}.`,
    });
  }
  const decode = ({ node, step }: Field, wire?: WireValue, ...steps: PathStep[]): Value => {
    try {
      return decodeValue(node, wire);
    } catch (thrown) {
      throw within(thrown, step, ...steps);
    }
  };
  const entries: Record<string, Value> = {};
  for (const [index, each] of parameters.entries()) entries[each.name] = decode(each, given[index]);
  if (variadic) {
    const elements = given
      .slice(parameters.length)
      .map((wire, index) => decode(variadic, wire, { kind: "index", index }));
    entries[variadic.name] = { kind: "list", elements };
  }
  return { kind: "object", entries };
}

function argumentAt(
  { parameters, variadic }: FunctionImplementation,
  { attribute }: WireDiagnostic,
  count: number,
): bigint | undefined {
  const [name, index] = (attribute?.steps ?? []).map(({ selector }) => selector?.value);
  const position =
    variadic && name === variadic.name
      ? parameters.length + Number(index ?? 0)
      : parameters.findIndex((each) => each.name === name);
  return position >= 0 && position < count ? BigInt(position) : undefined;
}
