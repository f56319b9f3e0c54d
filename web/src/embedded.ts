// Reads what the page holds besides its code: each is a script element of compressed bytes in base 64.

import startBrotli, { decompress } from "brotli-dec-wasm/web";

import { byId } from "./dom.ts";

export function bytesOfBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

export function base64OfBytes(bytes: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

export function embedded(id: string): Response {
  const packed = new Blob([bytesOfBase64(byId(id).textContent)]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Browsers unpack only gzip, with which the engine would be a third larger. */
export async function embeddedEngine(): Promise<Uint8Array> {
  await startBrotli({ module_or_path: await embedded("brotli").arrayBuffer() });
  return decompress(bytesOfBase64(byId("engine").textContent));
}
