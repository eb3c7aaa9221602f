// The Go provider's functions, ported line by line. Each takes the place of the stub with its name.
import {
  type Context,
  hashString,
  type ResourceData,
  type SchemaSet,
  type ValidationResult,
} from "@planwright/legacy";

type Fields = Record<string, unknown>;

export interface Client {
  /** Gives undefined for an object that is not there. */
  call(ctx: Context, method: string, path: string, body?: unknown): Promise<Fields | undefined>;
}

// One file serves every schema, so `d` cannot have a schema's types.
interface Data extends Pick<ResourceData, "id" | "setId"> {
  get(key: string): unknown;
  getChange(key: string): readonly unknown[];
  set(key: string, value: unknown): unknown;
}

export function configure(d: Data): Client {
  const base = `${d.get("endpoint")}/${d.get("realm")}`;
  const token = d.get("token");
  const agent = process.env.CREW_USER_AGENT;
  const headers = {
    "content-type": "application/json",
    ...(token !== "" && { authorization: `Bearer ${token}` }),
    ...(agent && { "user-agent": agent }),
  };
  return {
    async call(ctx, method, path, body) {
      const signal = AbortSignal.any([
        ctx.signal,
        AbortSignal.timeout(1000 * Number(d.get("timeout_seconds"))),
      ]);
      const response = await fetch(base + path, {
        method,
        headers,
        signal,
        body: body === undefined ? null : JSON.stringify(body),
      });
      if (response.status === 404 && (method === "GET" || method === "DELETE")) return undefined;
      if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}`);
      return method === "GET" ? ((await response.json()) as Fields) : {};
    },
  };
}

export function validateEmail(value: string, key: string): ValidationResult {
  return { errors: value.includes("@") ? [] : [`${key} must be an email address`] };
}

export function upgradeRoleV0(_ctx: Context, { login, ...state }: Fields): Fields {
  return { ...state, can_login: login === true };
}

function expandRole(d: Data): Fields {
  return {
    id: d.get("name"),
    level: d.get("level"),
    can_login: d.get("can_login"),
    can_invite: d.get("can_invite"),
    connection_limit: d.get("connection_limit"),
    region: d.get("region"),
    note: d.get("note"),
    password: d.get("password"),
    public_key: d.get("public_key"),
    labels: d.get("labels"),
    contacts: d.get("contact"),
  };
}

export async function roleCreate(ctx: Context, d: Data, api: Client): Promise<void> {
  await api.call(ctx, "POST", "/roles", expandRole(d));
  d.setId(String(d.get("name")));
  await roleRead(ctx, d, api);
}

export async function roleRead(ctx: Context, d: Data, api: Client): Promise<void> {
  const role = await api.call(ctx, "GET", `/roles/${d.id()}`);
  if (!role) return d.setId("");
  d.set("name", role.id);
  d.set("level", role.level);
  d.set("can_login", role.can_login);
  d.set("can_invite", role.can_invite);
  d.set("connection_limit", role.connection_limit);
  d.set("region", role.region);
  d.set("note", role.note);
  d.set("public_key", role.public_key);
  d.set("labels", role.labels);
  d.set("contact", role.contacts);
}

export async function roleUpdate(ctx: Context, d: Data, api: Client): Promise<void> {
  await api.call(ctx, "PUT", `/roles/${d.id()}`, expandRole(d));
  await roleRead(ctx, d, api);
}

export async function roleDelete(ctx: Context, d: Data, api: Client): Promise<void> {
  await api.call(ctx, "DELETE", `/roles/${d.id()}`);
}

export async function lookUpRole(ctx: Context, d: Data, api: Client): Promise<void> {
  const name = String(d.get("name"));
  const found = await api.call(ctx, "GET", `/roles/${name}`);
  if (!found) throw new Error(`there is no role ${name}`);
  d.setId(name);
  d.set("level", found.level);
  d.set("can_login", found.can_login);
  d.set("connection_limit", found.connection_limit);
}

export async function grantWrite(ctx: Context, d: Data, api: Client): Promise<void> {
  d.setId(`${d.get("role")}/${d.get("object")}`);
  const [old, wanted] = d.getChange("privileges") as [SchemaSet<string>, SchemaSet<string>];
  for (const name of old.difference(wanted).list()) {
    await api.call(ctx, "DELETE", `/grants/${d.id()}/${name}`);
  }
  for (const id of wanted.difference(old).list()) {
    await api.call(ctx, "POST", `/grants/${d.id()}`, { id });
  }
  await grantRead(ctx, d, api);
}

export async function grantRead(ctx: Context, d: Data, api: Client): Promise<void> {
  const privileges = await api.call(ctx, "GET", `/grants/${d.id()}`);
  if (!privileges) return d.setId("");
  d.set(
    "privileges",
    Object.values(privileges).map((each) => (each as Fields).id),
  );
}

export async function grantDelete(ctx: Context, d: Data, api: Client): Promise<void> {
  for (const each of (d.get("privileges") as SchemaSet<string>).list()) {
    await api.call(ctx, "DELETE", `/grants/${d.id()}/${each}`);
  }
}

export function grantImport(_ctx: Context, d: Data): void {
  const [, role, object] = /^(.*?)\/(.*)$/.exec(d.id()) ?? [];
  if (role === undefined) throw new Error("the import id must be ROLE/OBJECT");
  d.set("role", role);
  d.set("object", object);
}

export function shrinks(_ctx: Context, old: unknown, next: unknown): boolean {
  return Number(next) < Number(old);
}

export function lowerCase(value: unknown): string {
  return String(value).toLowerCase();
}

export function hashMember(member: Fields): number {
  return hashString(lowerCase(member.role));
}

function expandTeam(d: Data): Fields {
  return {
    id: d.get("name"),
    domain: lowerCase(d.get("domain")),
    seats: d.get("seats"),
    share: d.get("share"),
    policy: d.get("policy"),
    labels: d.get("labels"),
    contacts: d.get("contact"),
    members: (d.get("member") as SchemaSet<Fields>).list(),
  };
}

export async function teamCreate(ctx: Context, d: Data, api: Client): Promise<void> {
  await api.call(ctx, "POST", "/teams", expandTeam(d));
  d.setId(String(d.get("name")));
  await teamRead(ctx, d, api);
}

export async function teamRead(ctx: Context, d: Data, api: Client): Promise<void> {
  const team = await api.call(ctx, "GET", `/teams/${d.id()}`);
  if (!team) return d.setId("");
  d.set("name", team.id);
  d.set("domain", team.domain);
  d.set("seats", team.seats);
  d.set("share", team.share);
  d.set("policy", team.policy);
  d.set("labels", team.labels);
  d.set("contact", team.contacts);
  d.set("member", team.members);
  d.set("path", `/teams/${team.id}`);
}

export async function teamUpdate(ctx: Context, d: Data, api: Client): Promise<void> {
  await api.call(ctx, "PUT", `/teams/${d.id()}`, expandTeam(d));
  await teamRead(ctx, d, api);
}

export async function teamDelete(ctx: Context, d: Data, api: Client): Promise<void> {
  await api.call(ctx, "DELETE", `/teams/${d.id()}`);
}
