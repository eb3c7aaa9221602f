/** One resource in openapi/resources.json. Each operation is a method and a path, as the document spells it. */
export interface Entry {
  readonly create: string;
  readonly read: string;
  readonly update?: string | undefined;
  readonly delete?: string | undefined;
  readonly list?: string | undefined;
  /** The field that gives the last path parameter, where the rules find none or the wrong one. */
  readonly id?: string | undefined;
}

/** Why some operations do not make a resource. The message continues "It is left out because …". */
export class LeftOut extends Error {}
