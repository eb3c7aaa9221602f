import { generateKeyPairSync, randomBytes, sign } from "node:crypto";

export interface Identity {
  /** The certificate as DER in base64. */
  readonly base64: string;
  readonly cert: string;
  readonly key: string;
}

const SEQUENCE = 0x30;
const hex = (text: string) => Buffer.from(text, "hex");

/**
 * A fresh self-signed P-256 certificate for `localhost`.
 *
 * Written as DER by hand: an X.509 library costs more than the rest of start-up together.
 */
export function createIdentity(): Identity {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const host = Buffer.from("localhost");
  const ecdsaWithSha256 = der(SEQUENCE, hex("06082a8648ce3d040302"));
  const commonName = der(SEQUENCE, hex("0603550403"), der(0x0c, host));
  const name = der(SEQUENCE, der(0x31, commonName));
  const altName = der(SEQUENCE, hex("0603551d11"), der(0x04, der(SEQUENCE, der(0x82, host))));
  // The key dies with the process, so validity is left open: no clock jump can break it.
  const validity = der(
    SEQUENCE,
    der(0x17, Buffer.from("700101000000Z")),
    der(0x18, Buffer.from("99991231235959Z")),
  );
  const version3 = hex("a003020102");
  const body = der(
    SEQUENCE,
    version3,
    der(0x02, hex("01"), randomBytes(15)),
    ecdsaWithSha256,
    name,
    validity,
    name,
    publicKey.export({ type: "spki", format: "der" }),
    der(0xa3, der(SEQUENCE, altName)),
  );
  const signature = der(0x03, hex("00"), sign("sha256", body, privateKey));
  const base64 = der(SEQUENCE, body, ecdsaWithSha256, signature).toString("base64");
  return {
    base64,
    cert: certificatePem(base64),
    key: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
  };
}

/** PEM for a certificate given in base64, with or without padding. */
export function certificatePem(base64: string): string {
  const padded = base64.padEnd(Math.ceil(base64.length / 4) * 4, "=");
  const lines = padded.match(/.{1,64}/g) ?? [];
  return ["-----BEGIN CERTIFICATE-----", ...lines, "-----END CERTIFICATE-----", ""].join("\n");
}

function der(tag: number, ...parts: Uint8Array[]): Buffer {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 0x80 ? [size] : size < 0x100 ? [0x81, size] : [0x82, size >> 8, size];
  return Buffer.concat([Buffer.from([tag, ...length]), content]);
}
