// Deletes an object, and sees what a read then answers.
import { randomInt } from "node:crypto";
import { type Json, sleep } from "@planwright/provider";
import type { Gone, Reply } from "@planwright/rest";
import {
  at,
  find,
  finish,
  inside,
  isBlank,
  isEqual,
  isGone,
  isObject,
  isReal,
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

/** Some APIs show an object with an empty collection under any name. Returns whether the example's is only that. */
export async function learnHollow(specimen: Specimen): Promise<boolean> {
  const { subject, config } = specimen;
  const own = subject.model.identity.at(-1) as string;
  if (typeof config[own] !== "string") return false;
  const unused = { ...config, [own]: `${config[own]}${randomInt(1e8, 1e9)}` };
  const [found, hollow] = await Promise.all(
    [config, unused].map((ids) => find(specimen.call(), ids).catch(() => undefined)),
  );
  if (!found || !hollow) return false;
  const { fields } = subject.model;
  const isAlike = fields.every(
    ({ name, identifies }) => identifies || isEqual(found.shown[name], hollow.shown[name]),
  );
  const content = fields.find(
    ({ name, element }) =>
      element && isReal(config[name]) && name in hollow.shown && isBlank(hollow.shown[name]),
  );
  if (!isAlike || !content) return false;
  subject.learn({
    gone: [{ at: wirePath(content.readAs), equals: at(hollow.wire, content.readAs) as Json }],
    // Without it there is no object.
    attributes: { [content.name]: { mode: "required" } },
  });
  return true;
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
    if (path) return { at: wirePath(path), equals: equals as Json };
    // A stand-in, such as an object of zero values, has no id.
    const key = model.fields.find(({ name }) => name === model.identity.at(-1));
    if (!key) return undefined;
    const id = at(object, key.readAs) ?? null;
    const isStandIn = isObject(object) && isBlank(id) && isReal(at(alive, key.readAs));
    return isStandIn ? { at: wirePath(key.readAs), equals: id } : undefined;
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
