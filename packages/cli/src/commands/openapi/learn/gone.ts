// Deletes an object, and sees what a read then answers.
import { type Json, sleep } from "@planwright/provider";
import type { Gone, Reply } from "@planwright/rest";
import {
  at,
  finish,
  inside,
  isBlank,
  isEqual,
  isGone,
  isScalar,
  isSuccess,
  type Model,
  refusalIn,
  send,
} from "@planwright/rest/internal";
import { wirePath } from "../resources/attributes.ts";
import { type Place, placesIn } from "./places.ts";
import type { Specimen } from "./specimen.ts";

export async function learnGone(specimen: Specimen, alive: Json): Promise<void> {
  const { subject, ids } = specimen;
  const call = specimen.call();
  const { model, client } = call;
  const deleted = client.check(await send(call, model.delete as never, call.state));
  subject.sandbox.forget(specimen);
  await finish(call, model.delete as never, deleted, ids);
  if (model.read.find) return;
  for (let left = deleted.status === 202 ? 80 : 8; left > 0; left--) {
    const reply = await send(call, model.read, ids);
    if (isGone(model, reply)) return;
    const gone = goneIn(model, reply, alive, Object.values(call.state));
    if (gone) return subject.learn({ gone: [gone] });
    await sleep(250, call);
  }
}

function goneIn(
  model: Model,
  reply: Reply,
  alive: Json,
  own: readonly unknown[],
): Gone | undefined {
  const { status } = reply;
  const object = inside(reply.json, model.read.envelope ?? model.envelope);
  if (isSuccess(reply)) {
    if (isGone({ ...model, gone: ["empty"] }, reply)) return isBlank(alive) ? undefined : "empty";
    const isFlag = ([path, value]: Place) =>
      value === true
        ? /delet|archiv|trash|remov/i.test(String(path))
        : /^(deleted|removed|archived|trashed|terminated|destroyed)$/i.test(String(value));
    const [path, equals] =
      placesIn(object, 2).find(
        (place) => isFlag(place) && !isEqual(at(alive, place[0]), place[1]),
      ) ?? [];
    return path && { at: wirePath(path), equals: equals as Json };
  }
  if ([401, 408, 429, 502, 503, 504].includes(status)) return undefined;
  // The status may have other meanings, so the fact keeps the longest run of words that is not about this object.
  let message = refusalIn(reply).message ?? "";
  for (const value of own)
    if (isScalar(value as Json) && value !== "") message = message.replaceAll(String(value), "\n");
  const runs = (message.match(/\b[A-Za-z]+( [A-Za-z]+)+\b/g) ?? []).filter((run) =>
    reply.text.includes(run),
  );
  const [includes] = runs.sort((a, b) => b.length - a.length);
  return includes ? { status, includes } : status < 500 ? status : undefined;
}
