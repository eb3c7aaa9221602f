import type {
  ArrayOf,
  FlagsOf,
  FormOf,
  MapOf,
  ObjectOf,
  SchemaForm,
  View,
} from "@planwright/schema/internal";

/** `Config` as a user may write it: a renamed argument goes by either name. */
export type WrittenConfig<S> = View<Written<SchemaForm<S>>, "config">;

type Written<Form> =
  Form extends ArrayOf<infer Element>
    ? ArrayOf<WrittenAttribute<Element>>
    : Form extends MapOf<infer Element>
      ? MapOf<WrittenAttribute<Element>>
      : Form extends ObjectOf<infer Attributes>
        ? ObjectOf<{
            [Name in keyof Attributes as
              | Name
              | FormerName<FlagsOf<Attributes[Name]>>]: WrittenAttribute<Attributes[Name]>;
          }>
        : Form;

type FormerName<Flags> = Flags extends `formerly ${infer Name}` ? Name : never;

type WrittenAttribute<A, Flags = FlagsOf<A>> = {
  readonly inferred?: {
    readonly form: Written<FormOf<A>>;
    readonly flags:
      | Flags
      | ([FormerName<Flags>] extends [never]
          ? never
          : "computed" extends Flags
            ? never
            : "optional");
  };
};
