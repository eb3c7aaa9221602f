import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { hasErrors, ProviderError } from "@planwright/schema/internal";
import { orDefer, placeholderFor } from "../service/deferral.ts";
import { respond } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig } from "../service/validate-config.ts";
import type { Lease } from "./implementation.ts";

type Rpcs =
  | "validateEphemeralResourceConfig"
  | "openEphemeralResource"
  | "renewEphemeralResource"
  | "closeEphemeralResource";

/**
 * Terraform's private data is only a key to `session.leases`. So no secret travels in it, and
 * `close` sees what `renew` last returned, although Terraform sends it the data from `open`.
 */
export function ephemeralRpcs(session: Session): Pick<ProviderService, Rpcs> {
  const { registry, leases } = session;
  return {
    validateEphemeralResourceConfig: ({ typeName, config }, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, registry.get("ephemeral resource", typeName), config),
      ),

    openEphemeralResource: async (request, context) => {
      const key = crypto.randomUUID();
      let answered = false;
      const reply = await respond(
        session,
        context,
        `Opening ${request.typeName} failed`,
        {} as RpcResponse<"openEphemeralResource">,
        async (call, reply) => {
          const { root, open } = registry.get("ephemeral resource", request.typeName);
          const config = call.decode(root, request.config);
          reply.deferred = await orDefer(call, request, async () => {
            const lease = await call.wait(async () => {
              const opened = await open(config, call);
              leases.set(key, opened);
              // It ignored Ctrl-C, and has been given up on.
              if (answered) await closeUnasked(session, key);
              return opened;
            });
            const { result, renewAt } = lease.accept(call);
            reply.result = call.encode(root, result);
            if (hasErrors(call.diagnostics)) return;
            reply.renewAt = timestamp(renewAt);
            reply.private = new TextEncoder().encode(key);
          });
          if (reply.deferred) reply.result = call.encode(root, placeholderFor(root, config));
        },
      );
      answered = true;
      if (reply.private || !leases.has(key)) return reply;
      // Terraform does not close what failed to open.
      const closed = await close(session, key, request.typeName);
      return { diagnostics: [...reply.diagnostics, ...closed.diagnostics] };
    },

    renewEphemeralResource: (request, context) =>
      respond(
        session,
        context,
        `Renewing ${request.typeName} failed`,
        { private: request.private } as RpcResponse<"renewEphemeralResource">,
        async (call, reply) => {
          reply.renewAt = timestamp(await leaseAt(session, keyIn(request)).renew(call));
        },
      ),

    closeEphemeralResource: (request) => close(session, keyIn(request), request.typeName),
  };
}

/** Closes what Terraform left open. The plugin's shutdown limits how long that may take. */
export async function closeLeases(session: Session): Promise<void> {
  await Promise.all([...session.leases.keys()].map((key) => closeUnasked(session, key)));
}

async function closeUnasked(session: Session, key: string): Promise<void> {
  const { diagnostics } = await close(session, key, "an ephemeral resource");
  for (const { summary, detail } of diagnostics) session.log.warn(`${summary}: ${detail}`);
}

function close(session: Session, key: string, name: string) {
  // Nothing cancels it: what is not closed now stays open.
  const context = { signal: new AbortController().signal };
  return respond(session, context, `Closing ${name} failed`, {}, async (call) => {
    call.stoppable = false;
    // A deferred one was never opened, and a second close has nothing to do.
    const lease = session.leases.get(key);
    session.leases.delete(key);
    await lease?.close(call);
  });
}

function keyIn(request: { readonly private?: Uint8Array }): string {
  return new TextDecoder().decode(request.private);
}

function leaseAt({ leases }: Session, key: string): Lease {
  const lease = leases.get(key);
  if (lease) return lease;
  throw new ProviderError("Ephemeral resource is not open", {
    detail: "It has been closed, or another provider process opened it. Run the command again.",
  });
}

function timestamp(date: Date | undefined): { seconds: bigint; nanos: number } | undefined {
  if (!date) return undefined;
  const seconds = Math.floor(date.getTime() / 1000);
  return { seconds: BigInt(seconds), nanos: (date.getTime() - seconds * 1000) * 1e6 };
}
