import type { ProviderService, RpcResponse } from "@planwright/protocol";
import { orDefer } from "../service/deferral.ts";
import { respond, respondInParts } from "../service/respond.ts";
import type { Session } from "../service/session.ts";
import { validateConfig, validBlock } from "../service/validate-config.ts";

type Rpcs = "validateActionConfig" | "planAction" | "invokeAction";

export function actionRpcs(session: Session): Pick<ProviderService, Rpcs> {
  const { registry } = session;
  return {
    validateActionConfig: ({ actionType, config }, context) =>
      respond(session, context, "Validation failed", {}, (call) =>
        validateConfig(call, registry.get("action", actionType), config),
      ),

    planAction: (request, context) =>
      respond(
        session,
        context,
        `Planning ${request.actionType} failed`,
        {} as RpcResponse<"planAction">,
        async (call, reply) => {
          const { root, plan } = registry.get("action", request.actionType);
          const config = await validBlock(call, root, request.config);
          reply.deferred = await orDefer(call, request, async () => {
            await plan(config, call);
          });
        },
      ),

    invokeAction: (request, context) =>
      respondInParts<RpcResponse<"invokeAction">>(
        session,
        context,
        `The action ${request.actionType} failed`,
        async function* (call) {
          const { root, invoke } = registry.get("action", request.actionType);
          const config = await validBlock(call, root, request.config);
          for await (const text of messagesOf((progress) => invoke({ config, progress }, call))) {
            yield { type: { case: "progress", value: { message: call.secrets.redact(text) } } };
          }
        },
        (diagnostics) => ({ type: { case: "completed", value: { diagnostics } } }),
      ),
  };
}

/** Each message that `work` sends, as it comes. Then it ends as `work` does. */
async function* messagesOf(
  work: (send: (message: string) => void) => Promise<unknown>,
): AsyncGenerator<string> {
  const waiting: string[] = [];
  let wake: (() => void) | undefined;
  let finished = false;
  const finish = (): void => {
    finished = true;
    wake?.();
  };
  const outcome = work((message) => {
    if (!finished) waiting.push(String(message));
    wake?.();
  });
  outcome.then(finish, finish);
  while (!finished || waiting.length > 0) {
    if (waiting.length > 0) yield* waiting.splice(0);
    else {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
  await outcome;
}
