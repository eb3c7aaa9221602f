import type { Explanation } from "@planwright/plan";
import {
  type ProviderService,
  type RpcRequest,
  type RpcResponse,
  tfplugin6,
} from "@planwright/protocol";
import type { RunningService, WireDiagnostic } from "@planwright/provider/internal";
import { formatPath, type PathStep } from "@planwright/types";

/** An error or warning, as a user would be shown it. */
export interface TestDiagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  /** The attribute that it points at. It ends at a set, whose elements the protocol cannot name. */
  readonly path: string | undefined;
}

/** The provider reported errors, or broke one of Terraform's rules. The message lists them. */
export class ProviderFailure extends Error {
  override readonly name = "ProviderFailure";
  readonly diagnostics: readonly TestDiagnostic[];

  constructor(diagnostics: readonly TestDiagnostic[]) {
    super(
      diagnostics
        .map(
          ({ summary, detail, path }) =>
            `${summary}${path ? ` (at ${path})` : ""}${detail ? `: ${detail}` : ""}`,
        )
        .join("\n"),
    );
    this.diagnostics = diagnostics;
  }
}

export function failure(summary: string, detail: string, path?: string): ProviderFailure {
  return new ProviderFailure([{ severity: "error", summary, detail, path }]);
}

type Unary = {
  [Name in keyof ProviderService]: ReturnType<ProviderService[Name]> extends Promise<unknown>
    ? Name
    : never;
}[Exclude<keyof ProviderService, "getProviderSchema" | "writeStateBytes">];

/** A request in which a test gives only the fields that matter. */
type Request<Name extends Unary> = {
  [Field in Exclude<keyof RpcRequest<Name>, `$${string}`>]?: unknown;
};

/** The provider's own service, called with no transport. */
export class Connection {
  readonly running: RunningService;
  readonly warnings: TestDiagnostic[] = [];

  constructor(running: RunningService) {
    this.running = running;
  }

  get registry(): RunningService["session"]["registry"] {
    return this.running.session.registry;
  }

  /** Gives the reply with its errors, so that the caller can take the state before it throws. */
  async send<Name extends Unary>(
    name: Name,
    request: Request<Name>,
    signal?: AbortSignal,
  ): Promise<{ reply: RpcResponse<Name>; errors: TestDiagnostic[] }> {
    const method = this.running.service[name] as (
      request: unknown,
      context: unknown,
    ) => Promise<unknown>;
    const reply = (await method(request, {
      signal: signal ?? new AbortController().signal,
    })) as RpcResponse<Name> & { diagnostics?: WireDiagnostic[] };
    return { reply, errors: this.#errorsIn(reply.diagnostics) };
  }

  /** Keeps the warnings, and throws the errors. */
  accept(diagnostics: readonly WireDiagnostic[] | undefined): void {
    const errors = this.#errorsIn(diagnostics);
    if (errors.length > 0) throw new ProviderFailure(errors);
  }

  #errorsIn(given: readonly WireDiagnostic[] = []): TestDiagnostic[] {
    const diagnostics = given.map(fromWireDiagnostic);
    this.warnings.push(...diagnostics.filter(({ severity }) => severity === "warning"));
    return diagnostics.filter(({ severity }) => severity === "error");
  }

  async call<Name extends Unary>(name: Name, request: Request<Name>): Promise<RpcResponse<Name>> {
    const { reply, errors } = await this.send(name, request);
    if (errors.length > 0) throw new ProviderFailure(errors);
    return reply;
  }

  async plan(
    request: Request<"planResourceChange">,
  ): Promise<{ reply: RpcResponse<"planResourceChange">; explanation: readonly Explanation[] }> {
    let explanation: readonly Explanation[] = [];
    const listeners = this.running.session.explanationListeners;
    listeners.set(request, (heard) => {
      explanation = heard;
    });
    return { reply: await this.call("planResourceChange", request), explanation };
  }
}

function fromWireDiagnostic({
  severity,
  summary = "",
  detail = "",
  attribute,
}: WireDiagnostic): TestDiagnostic {
  const path = attribute && pathText(attribute);
  return {
    severity: severity === tfplugin6.Diagnostic_Severity.WARNING ? "warning" : "error",
    summary,
    detail,
    path,
  };
}

type WirePath = NonNullable<WireDiagnostic["attribute"]>;

export function pathFromWire({ steps = [] }: WirePath): PathStep[] {
  return steps.flatMap(({ selector }): PathStep[] => {
    if (selector?.case === "attributeName") return [{ kind: "attribute", name: selector.value }];
    if (selector?.case === "elementKeyString") return [{ kind: "key", key: selector.value }];
    return selector?.case === "elementKeyInt"
      ? [{ kind: "index", index: Number(selector.value) }]
      : [];
  });
}

function pathText(path: WirePath): string {
  return formatPath(pathFromWire(path));
}
