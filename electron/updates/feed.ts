import { createPublicKey, verify } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '#shared/failures/failure.ts';
import { isLoopback } from '#shared/rules/addresses.ts';
import type { Text } from '#shared/text.ts';
import { SECOND_MS } from '#shared/time.ts';
import type { Channel } from './channels.ts';

export const MAX_MANIFEST_BYTES = 256 * 1024;
const TIMEOUT_MS = 30 * SECOND_MS;

/** `npm run package` writes it into the packaged package.json. `key` is a raw Ed25519 public key. */
export const feed = z.object({
  url: z.url().refine((url) => url.startsWith('https://') || isLoopback(url)),
  key: z.base64url().length(43),
});
export type Feed = z.output<typeof feed>;

/** As electron-builder names it. */
export function manifestName(channel: Channel, platform: string, arch: string): string {
  if (platform === 'win32') return `${channel}.yml`;
  if (platform === 'darwin') return `${channel}-mac.yml`;
  return arch === 'x64' ? `${channel}-linux.yml` : `${channel}-linux-${arch}.yml`;
}

export function folderOf({ url }: Feed): URL {
  return new URL(url.replace(/\/*$/, '/'));
}

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** Undefined if it is absent or too long. */
async function download(fetch: Fetch, url: URL): Promise<Buffer | undefined> {
  try {
    const { ok, status, body } = await fetch(url.href, {
      headers: { 'cache-control': 'no-cache' },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // Object stores answer 403 for a missing file.
    if (status === 403 || status === 404) return undefined;
    if (!ok) throw new Error(`${url.href} answered ${status}`);
    let content = Buffer.alloc(0);
    for await (const chunk of body ?? []) {
      content = Buffer.concat([content, chunk]);
      if (content.length > MAX_MANIFEST_BYTES) return undefined;
    }
    return content;
  } catch (cause) {
    throw Object.assign(new Refusal('update_unreachable'), { cause });
  }
}

/**
 * The text of a manifest, fetched once and returned only if the release key signed it under that name.
 * `scripts/sign-update.mjs` makes the signature.
 */
export async function signedManifest(from: Feed, name: string, fetch: Fetch): Promise<string> {
  const [manifest, signature] = await Promise.all(
    [name, `${name}.sig`].map((file) => download(fetch, new URL(file, folderOf(from)))),
  );
  if (!manifest) throw new Refusal('update_unreachable');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: from.key } });
  const signed = Buffer.concat([Buffer.from(`cimaise-update-1\n${name}\n`), manifest]);
  if (!signature || !verify(null, signed, key, Buffer.from(signature.toString(), 'base64'))) {
    throw new Refusal('update_unsigned');
  }
  return manifest.toString();
}

/** A line `[fr]` starts the French notes. Without one, the same notes serve both languages. */
export function notesOf(releaseNotes: unknown): Text {
  const whole = typeof releaseNotes === 'string' ? releaseNotes : '';
  const [en = '', fr = ''] = whole.split(/^\s*\[fr\]\s*$/im).map((part) => part.trim());
  return { en: en || fr, fr: fr || en };
}
