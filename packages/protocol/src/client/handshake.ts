export interface Handshake {
  readonly protocolVersion: 5 | 6;
  readonly endpoint: { readonly path: string } | { readonly host: string; readonly port: number };
  /** DER in base64. */
  readonly certificate: string;
}

/** Reads a plugin's first line. An error's message continues the sentence "The provider …". */
export function parseHandshake(line: string): Handshake {
  const [core, version, network, address, transport = "netrpc", certificate] = line
    .trim()
    .split("|");
  if (core !== "1" || !address) {
    throw new Error(
      `printed ${JSON.stringify(line.slice(0, 500))} in place of the plugin handshake. ` +
        "Check that it is a Terraform provider, and that it prints nothing else to stdout.",
    );
  }
  if ((version !== "5" && version !== "6") || transport !== "grpc") {
    throw new Error(
      `speaks plugin protocol ${version} over ${transport}. ` +
        "Use a release for Terraform 0.12 or later, which speaks 5 or 6 over grpc.",
    );
  }
  if (!certificate) {
    throw new Error("offered no TLS certificate. Use a release that supports mutual TLS.");
  }
  return {
    protocolVersion: version === "5" ? 5 : 6,
    endpoint: parseEndpoint(network, address),
    certificate,
  };
}

function parseEndpoint(network: string | undefined, address: string): Handshake["endpoint"] {
  if (network === "unix") return { path: address };
  const port = Number(/^127\.0\.0\.1:(\d+)$/.exec(address)?.[1]);
  if (network === "tcp" && port <= 65535) return { host: "127.0.0.1", port };
  throw new Error(`listens on ${network} ${address}, not on a Unix socket or a port of 127.0.0.1.`);
}
