// What can be told of a type's handlers without running one against a server.
import { getOwn } from "@planwright/types";
import { isFailure, type Unconfigured } from "../../probe/unconfigured.ts";
import type { Report } from "./report.ts";
import type { Ported } from "./scope.ts";

/** How the legacy SDK, the framework and Planwright say that a type has no importer. */
const NO_IMPORTER = /doesn't support import|Import Not Implemented|Import is not supported/i;

/** Finds stubs and a missing importer, and lists the handlers as not compared so far. */
export async function verifyDefinition(
  report: Report,
  old: Unconfigured,
  ported: Ported,
): Promise<void> {
  const { concept, name, subject, status } = ported;
  report.compared(subject, "schema");
  if (status) report.compared(subject, "stubs");
  else report.notCompared(subject, "the new executable does not describe itself", "stubs");
  for (const stub of status?.stubs ?? []) report.difference(subject, `stub: ${stub}`);

  if (concept === "dataSources")
    report.notCompared(subject, "needs --workspace or --apply", "read");
  else if (concept !== "resources")
    report.notCompared(subject, "needs tests of its own", "handlers");
  if (concept !== "resources") return;

  if (getOwn(old.schema.resources, name)?.version) {
    report.notCompared(subject, "needs a state from an older version", "upgraders");
  }
  report.notCompared(subject, "needs --workspace or --apply", "read");
  report.notCompared(subject, "needs --apply", "create", "update", "delete");
  if (status?.importable !== false) return report.notCompared(subject, "needs --apply", "import");
  // An importer that fails for want of a client, or on this id, is there all the same.
  const request = { typeName: name, id: "sample1" };
  const reply = await old.ask((it, context) => it.importResourceState(request, context));
  report.compared(subject, "import");
  if (isFailure(reply) && NO_IMPORTER.test(reply.failure)) return;
  report.difference(subject, "import: only the old provider has an importer");
}
