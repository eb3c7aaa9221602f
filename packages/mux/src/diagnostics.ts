import { tfplugin6 } from "@planwright/protocol";
import type { WireDiagnostic } from "@planwright/provider/internal";

export type Diagnostics = WireDiagnostic[];

export function isError({ severity }: WireDiagnostic): boolean {
  return severity !== tfplugin6.Diagnostic_Severity.WARNING;
}

export function errorDiagnostic(summary: string, detail: string): WireDiagnostic {
  return { severity: tfplugin6.Diagnostic_Severity.ERROR, summary, detail };
}

/** Ends a call with these diagnostics. */
export class Refusal extends Error {
  readonly diagnostics: Diagnostics;

  constructor(diagnostics: Diagnostics) {
    super(diagnostics.map(({ summary }) => summary).join("; "));
    this.diagnostics = diagnostics;
  }
}

/** What to tell the user about a call that the child did not answer. */
export function diagnosticsOf(thrown: unknown): Diagnostics {
  if (thrown instanceof Refusal) return thrown.diagnostics;
  const detail = thrown instanceof Error ? thrown.message : String(thrown);
  return [errorDiagnostic("The provider's other executable failed", detail)];
}

/** Both sides check the provider block, and one complaint about an argument is enough. */
export function withoutRepeats(own: Diagnostics, child: Diagnostics): Diagnostics {
  const topic = (each: WireDiagnostic) =>
    JSON.stringify([each.severity, placeOf(each) || [each.summary, each.detail]]);
  const covered = new Set(child.map(topic));
  return [...own.filter((each) => !covered.has(topic(each))), ...child];
}

/** In the reply to another call, a path would be looked up in that call's resource. */
export function aboutProviderBlock(diagnostic: WireDiagnostic): WireDiagnostic {
  const place = placeOf(diagnostic);
  const origin = `This is about ${place && `${place} in `}the provider block.`;
  const { severity, summary, detail } = diagnostic;
  return { severity, summary, detail: detail ? `${detail}\n\n${origin}` : origin };
}

function placeOf({ attribute }: WireDiagnostic): string {
  return (attribute?.steps ?? []).map(({ selector }) => String(selector?.value)).join(".");
}
