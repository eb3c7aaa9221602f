import type { Habits } from "./description.ts";
import type {
  CreateOperation,
  ListOperation,
  Operation,
  ReadOperation,
  UpdateOperation,
} from "./operations.ts";

export type Resolved<O extends Operation = Operation> = O & {
  readonly method: string;
  readonly path: string;
  /** The attribute for every placeholder. */
  readonly params: Readonly<Record<string, string>>;
  /** The attributes in its path and query. */
  readonly inUrl: readonly string[];
};

/** All that is known of a resource without building its attributes. */
export interface Outline extends Habits {
  readonly name: string;
  readonly create: Resolved<CreateOperation>;
  readonly read: Resolved<ReadOperation>;
  readonly update: Resolved<UpdateOperation> | undefined;
  readonly delete: Resolved | undefined;
  readonly list: Resolved<ListOperation> | undefined;
  /** The attributes by which the object is read, in the order of the import id. */
  readonly identity: readonly string[];
}
