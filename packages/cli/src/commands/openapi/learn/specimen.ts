import type { Json } from "@planwright/provider";
import type { Reply } from "@planwright/rest";
import {
  alreadyExists,
  applyUpdate,
  configured,
  createBody,
  destroy,
  type Field,
  type Found,
  find,
  findIds,
  finish,
  issuedBy,
  type JsonObject,
  Memory,
  missingId,
  noteFilled,
  type ObjectCall,
  readBack,
  refuseToOverwrite,
  send,
  type Values,
  wasAlreadyThere,
} from "@planwright/rest/internal";
import type { Subject } from "./sandbox.ts";

export interface Edit {
  readonly before: Found;
  readonly after: Found;
  /** What the update's reply showed. */
  readonly issued: JsonObject;
  readonly idChanged: boolean;
}

/** The API accepted a create, and no read finds its object. */
export class NothingCreated extends Error {}

/** One object to experiment on. It sends the provider's own requests, and judges none of the answers. */
export class Specimen {
  readonly subject: Subject;
  /** What it is configured with now. */
  config: JsonObject;
  /** Empty until it is known which object is this one. */
  ids: Values = {};
  readonly #memory = new Memory({ get: () => undefined, set() {}, delete() {} });

  constructor(subject: Subject, config: JsonObject) {
    this.subject = subject;
    this.config = config;
  }

  /** A new object, once the facts say how to find it. */
  static async create(subject: Subject, config: JsonObject): Promise<Specimen> {
    const specimen = new Specimen(subject, config);
    await refuseToOverwrite(specimen.call());
    const [first, last] = await specimen.post();
    specimen.ids = await findIds(specimen.call(), config, issuedBy(subject.model, first, last));
    const found = await readBack(specimen.call(), specimen.ids, last, () => true).catch(
      async (error) => {
        if (missingId(subject.model, specimen.ids) || (await find(specimen.call(), specimen.ids)))
          throw error;
        await specimen.delete();
        throw new NothingCreated(`No read finds the object that ${first.request} made.`);
      },
    );
    for (const field of subject.model.fields) {
      if (!(field.name in config)) noteFilled(specimen.call(), field, found);
    }
    return specimen;
  }

  call(config = this.config): ObjectCall {
    const { model, sandbox } = this.subject;
    const own = Object.fromEntries(
      model.identity.map((name) => [name, this.ids[name] ?? this.config[name]]),
    );
    const state = { ...this.config, ...own };
    const context = {
      planned: { ...own, ...config },
      config,
      prior: state,
      state,
      checkpoint: (ids: Values) => this.#follow(ids),
      warn() {},
    };
    return {
      ...context,
      model,
      client: sandbox.client,
      signal: AbortSignal.timeout(120_000),
      memory: this.#memory,
      privateData: undefined as never,
    };
  }

  /** Sends the create. The replies differ after a background operation. */
  async post(): Promise<[first: Reply, last: Reply]> {
    const call = this.call();
    const { model, client } = call;
    const startedAt = Date.now();
    const first = client.check(
      await send(call, model.create, this.config, createBody(model, configured(call))),
    );
    if (wasAlreadyThere(model, first, startedAt)) throw alreadyExists(model, {});
    if (!missingId(model, this.config)) this.ids = this.config;
    this.subject.sandbox.track(this, `a ${model.name}, made by ${first.request}`, () =>
      this.delete(),
    );
    return [first, await finish(call, model.create, first, this.config)];
  }

  async read(): Promise<Found> {
    const found = await find(this.call(), this.ids);
    if (!found) throw new Error("The object is gone, though nothing deleted it.");
    return found;
  }

  /** Updates the object to `config`, in which `fields` are changed or left out. */
  async edit(config: JsonObject, fields: readonly string[]): Promise<Edit> {
    const call = this.call(config);
    const [before, old] = [await this.read(), call.state];
    const edited = call.model.fields.filter(
      ({ name, inUpdate }) => inUpdate && fields.includes(name),
    );
    const isSet = ({ name }: Field) => name in config;
    const change = {
      ids: old,
      previous: new Map(Object.entries(this.config)),
      before,
      changed: edited.filter(isSet),
      removed: edited.filter((field) => !isSet(field)),
    };
    const { after, issued } = await applyUpdate(call, change);
    this.config = config;
    return {
      before,
      after,
      issued,
      idChanged: call.model.identity.some((name) => String(this.ids[name]) !== String(old[name])),
    };
  }

  set(name: string, value: Json): Promise<Edit> {
    return this.edit({ ...this.config, [name]: value }, [name]);
  }

  async delete(): Promise<void> {
    if (missingId(this.subject.model, this.ids)) throw new Error("its id is not known");
    await destroy(this.call());
    this.subject.sandbox.forget(this);
  }

  #follow(values: Values): void {
    this.ids = { ...this.ids, ...values };
  }
}
