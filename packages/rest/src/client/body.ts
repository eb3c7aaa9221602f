import { stringifyJson } from "@planwright/provider";
import { isObject } from "../json.ts";

export interface Payload {
  readonly contentType: string;
  readonly bytes: Uint8Array;
}

/** An array of scalars repeats its name. Anything deeper is `name[key]`, as Rails and PHP read it. */
export function formPairs(value: unknown, name = ""): [string, string][] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value)) {
    return value.flatMap((each, index) =>
      formPairs(each, isObject(each) || Array.isArray(each) ? `${name}[${index}]` : name),
    );
  }
  if (!isObject(value)) return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, each]) =>
    formPairs(each, name === "" ? key : `${name}[${key}]`),
  );
}

export async function encodeBody(
  body: unknown,
  contentType = "application/json",
): Promise<Payload | undefined> {
  if (body === undefined) return undefined;
  if (body instanceof Uint8Array) return { contentType, bytes: body };
  if (contentType.startsWith("multipart/form-data")) return multipart(body);
  const text = contentType.startsWith("application/x-www-form-urlencoded")
    ? String(new URLSearchParams(formPairs(body)))
    : typeof body === "string" && !contentType.includes("json")
      ? body
      : stringifyJson(body);
  return { contentType, bytes: Buffer.from(text) };
}

async function multipart(body: unknown): Promise<Payload> {
  const form = new FormData();
  for (const [name, value] of formPairs(body)) form.append(name, value);
  const encoded = new Response(form);
  const contentType = encoded.headers.get("content-type") as string;
  return { contentType, bytes: new Uint8Array(await encoded.arrayBuffer()) };
}
