// The provider's own arguments, from the document's security schemes.
import { chain, object, property, quoted } from "../../migrate/code.ts";
import { record, type Tree, text } from "../document/tree.ts";
import { prose } from "../resources/attributes.ts";
import { attributeName, claim } from "../resources/names.ts";
import { HEADER } from "./typescript.ts";

interface Argument {
  readonly description: string;
  readonly type?: string;
  readonly secret?: boolean;
}

const COMMON: Readonly<Record<string, Argument>> = {
  endpoint: { description: "The URL to which the API's paths are appended." },
  headers: { description: "Sent with every request.", type: "s.map(s.string())", secret: true },
  ca_certificate: { description: "The authorities to trust, as PEM text or the path of a file." },
  client_certificate: { description: "A client certificate, as PEM text or the path of a file." },
  client_key: { description: "Its key, as PEM text or the path of a file.", secret: true },
};

const BY_SCHEME = [
  "token",
  "username",
  "password",
  "client_id",
  "client_secret",
  "token_url",
  "scopes",
  "alias",
  "source",
  "version",
];

export function connectionFile(tree: Tree, name: string): string {
  const { root } = tree;
  const all = new Map(Object.entries(COMMON));
  const taken = new Set([...all.keys(), ...BY_SCHEME]);
  const auths = new Set<string>();
  for (const [key, value] of Object.entries(
    record(record(root.components).securitySchemes ?? root.securityDefinitions),
  )) {
    const scheme = tree.resolve(value);
    const kind = String(scheme.type === "http" ? scheme.scheme : scheme.type).toLowerCase();
    const tokenUrl = text(
      scheme.flow === "application"
        ? scheme.tokenUrl
        : record(record(scheme.flows).clientCredentials).tokenUrl,
    );
    if (kind === "basic") {
      all.set("username", { description: "For HTTP Basic authentication." });
      all.set("password", { description: "For HTTP Basic authentication.", secret: true });
      auths.add("{ username: config.username, password: config.password }");
    } else if (kind === "apikey" && (scheme.in === "header" || scheme.in === "query")) {
      const argument = claim(taken, [attributeName(key, true), `${attributeName(key, true)}_key`]);
      const where = prose(
        `Sent as the ${scheme.in === "query" ? "query parameter" : "header"} ${scheme.name}.`,
      );
      all.set(argument, {
        description: [where, prose(scheme.description)].filter(Boolean).join(" "),
        secret: true,
      });
      auths.add(`{ ${scheme.in}: ${quoted(String(scheme.name))}, key: config.${argument} }`);
    } else if (["bearer", "oauth2", "openidconnect"].includes(kind)) {
      all.set("token", { description: "Sent as a bearer token.", secret: true });
      auths.add("{ bearer: config.token }");
    }
    if (tokenUrl && !all.has("client_id")) {
      all.set("client_id", { description: "For OAuth 2's client credentials grant." });
      all.set("client_secret", {
        description: "For OAuth 2's client credentials grant.",
        secret: true,
      });
      all.set("token_url", {
        description: prose(`Where OAuth tokens come from. Defaults to ${tokenUrl}.`) as string,
      });
      all.set("scopes", {
        description: "The OAuth scopes to ask for.",
        type: "s.list(s.string())",
      });
      const url = `tokenUrl: config.token_url ?? ${quoted(tokenUrl)},`;
      auths.add(
        object([
          url,
          "clientId: config.client_id,",
          "clientSecret: config.client_secret,",
          "scopes: config.scopes,",
        ]),
      );
    }
  }
  const attributes = [...all].map(([argument, { description, type, secret }]) => {
    const variable = `${name}_${argument}`.toUpperCase().replaceAll("-", "_");
    const calls = [
      argument !== "endpoint" && ".optional()",
      secret && ".sensitive()",
      !type && `.fromEnv(${quoted(variable)})`,
      `.describe(${quoted(description)})`,
    ];
    return `${property(argument, chain(type ?? "s.string()", calls))},`;
  });
  const options = object([
    `name: ${quoted(name)},`,
    "endpoint: config.endpoint,",
    "headers: config.headers,",
    auths.size > 0 && `auth: [${object([...auths].map((each) => `${each},`)).slice(1, -1)}],`,
    "tls: { ca: config.ca_certificate, cert: config.client_certificate, key: config.client_key },",
  ]);
  return `${HEADER}import { type Input, s } from "@planwright/provider";
import type { ClientOptions } from "@planwright/rest";

export const schema = ${object(attributes)};

export function clientOptions(config: Input<typeof schema>): ClientOptions ${object([`return ${options};`])}
`;
}
