// A link holds a `Work` after its `#`, so no server sees it: JSON, in zlib's format for its checksum, in base 64.

import { base64OfBytes, bytesOfBase64 } from "../embedded.ts";
import { type Work, asWork } from "./work.ts";

const PREFIX = "#share=";
/** Well within what browsers take as an address. */
const LONGEST_LINK = 500_000;
const MOST_BYTES = 4 << 20;
const LIMITS = "500,000 characters, which may unpack to 4 MiB";

const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy all of it.";
const HUGE = `This link is too large to open. The limit is ${LIMITS}.`;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The part of the link from its `#`, and whether it had to leave out the samples that are not on show. */
export async function pack(work: Work): Promise<{ fragment: string; isPartial: boolean }> {
  const whole = await packIfSmall(work);
  const fragment = whole ?? (await packIfSmall({ ...work, samples: [work.samples[work.chosen]], chosen: 0 }));
  if (!fragment) throw new Error(`The rules and the input are too large for a link. The limit is ${LIMITS}.`);
  return { fragment, isPartial: !whole };
}

async function packIfSmall({ name, rules, samples, chosen }: Work): Promise<string | undefined> {
  const json = new Blob([JSON.stringify({ name, rules, samples, chosen })]);
  if (json.size > MOST_BYTES) return;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const fragment = PREFIX + base64OfBytes(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length <= LONGEST_LINK ? fragment : undefined;
}

/** Fails with a message for the visitor. */
export async function unpack(fragment: string): Promise<Work> {
  if (fragment.length > LONGEST_LINK) throw new Error(HUGE);
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error();
      else stream.enqueue(chunk);
    },
  });
  let work: Work | undefined;
  try {
    const packed = bytesOfBase64(fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    const json = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
    work = asWork(await new Response(json).json());
  } catch {
    throw new Error(size > MOST_BYTES ? HUGE : DAMAGED);
  }
  if (!work) throw new Error(DAMAGED);
  return work;
}
