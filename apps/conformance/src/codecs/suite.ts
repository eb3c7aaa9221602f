import {
  decodeJson,
  decodeMsgpack,
  encodeJson,
  encodeMsgpack,
  formatType,
  isValueError,
  parseType,
  type Type,
  typesEqual,
  typeToJson,
  type Value,
} from "@planwright/types";
import { askOracle, buildGo } from "../go.ts";
import type { Suite } from "../suite.ts";
import { type Case, FIXED_CASES, randomCases } from "./cases.ts";
import { describe, signature } from "./description.ts";

const CODECS = {
  msgpack: { encode: encodeMsgpack, decode: decodeMsgpack },
  json: { encode: encodeJson, decode: decodeJson },
};
type Codec = keyof typeof CODECS;
const CODEC_NAMES = Object.keys(CODECS) as Codec[];

/** Encodings travel as Base64. Null means that the codec refused the value. */
type Request = { type: unknown; value: object } & Record<Codec, string | null>;
type Reply = { type: unknown } & Record<Codec, { encoded: string | null; complaint?: string }>;

/** Sends values both ways between our codecs and go-cty's. */
export const run: Suite = async ({ seed, cases: count = 5000 }) => {
  const oracle = await buildGo(new URL("go/", import.meta.url), "cty-oracle");
  const cases = [...FIXED_CASES, ...(await randomCases(seed, count))];
  const requests = cases.map(toRequest);
  const replies = await askOracle<Reply>(oracle, requests);
  const differences = cases.flatMap((it, index) =>
    compare(it, requests[index] as Request, replies[index] as Reply).map(
      (difference) => `case ${index}, ${formatType(it.type)}: ${difference}`,
    ),
  );
  const notes = CODEC_NAMES.map((codec) => {
    const refused = requests.filter((request) => request[codec] === null).length;
    return `${codec}: ${cases.length - refused} encoded, ${refused} refused`;
  });
  return { cases: cases.length, differences, notes };
};

function toRequest({ type, value }: Case): Request {
  return {
    type: typeToJson(type),
    value: describe(value),
    msgpack: encode("msgpack", value, type),
    json: encode("json", value, type),
  };
}

function encode(codec: Codec, value: Value, type: Type): string | null {
  try {
    return Buffer.from(CODECS[codec].encode(value, type)).toString("base64");
  } catch (error) {
    if (isValueError(error)) return null;
    throw error;
  }
}

function compare(it: Case, request: Request, reply: Reply): string[] {
  const differences = typesEqual(parseType(reply.type), it.type) ? [] : ["the type changed"];
  for (const codec of CODEC_NAMES) {
    const { encoded, complaint } = reply[codec];
    if (complaint) differences.push(`${codec} to go-cty: ${complaint}`);
    if ((encoded === null) !== (request[codec] === null)) {
      differences.push(`${codec}: only one side refuses ${signature(it.value)}`);
    } else if (encoded !== null) {
      const wanted = signature(it.returns?.[codec] ?? it.value);
      const read = readBack(codec, encoded, it.type);
      if (read !== wanted) differences.push(`${codec} from go-cty: read ${read}, wanted ${wanted}`);
    }
  }
  return differences;
}

function readBack(codec: Codec, encoded: string, type: Type): string {
  try {
    return signature(CODECS[codec].decode(Buffer.from(encoded, "base64"), type));
  } catch (error) {
    return String(error);
  }
}
