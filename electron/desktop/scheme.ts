import path from 'node:path';
import { protocol, type ProtocolResponse } from 'electron';
import { isRefusal } from '#shared/failures/failure.ts';
import { APP_ORIGIN, MEDIA_PREFIX } from '#shared/ipc/bridge.ts';
import { log } from '../log.ts';
import { readIfPresent } from '../storage/files.ts';

const SCHEME = new URL(APP_ORIGIN).protocol.slice(0, -1);

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // Blueprint's style sheet draws its ticks and arrows as data: images.
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const imageTypes: Readonly<Record<string, string>> = {
  '.avif': 'image/avif',
  '.gif': 'image/gif',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
};

const pageTypes: Readonly<Record<string, string>> = {
  ...imageTypes,
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.woff2': 'font/woff2',
};

function respond(data: Buffer, type: string | undefined, headers: Record<string, string>): ProtocolResponse {
  return {
    data,
    headers: {
      'content-type': type ?? 'application/octet-stream',
      'x-content-type-options': 'nosniff',
      ...headers,
    },
  };
}

function refuse(statusCode: number): ProtocolResponse {
  return { statusCode, data: Buffer.alloc(0) };
}

type ReadMedia = (file: string) => Promise<Buffer>;

/** A marketplace's file shares the window's origin, so it is never given a type that could run. */
async function serveMedia(read: ReadMedia, file: string): Promise<ProtocolResponse> {
  try {
    return respond(await read(file), imageTypes[path.extname(file)], {
      'content-security-policy': "default-src 'none'; sandbox",
      'cache-control': 'max-age=31536000, immutable',
    });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return refuse(error.failure.code === 'not_found' ? 404 : 503);
  }
}

async function servePage(folder: string, pathname: string): Promise<ProtocolResponse> {
  // A path with no extension is one of the window's routes. Nothing is decoded, so nothing leads out of the folder.
  const file = path.join(folder, path.extname(pathname) ? pathname : 'index.html');
  const body = file.startsWith(folder + path.sep) ? await readIfPresent(file) : undefined;
  if (!body) return refuse(404);
  return respond(body, pageTypes[path.extname(file)], { 'content-security-policy': PAGE_POLICY });
}

/** Electron needs this before it is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function serveScheme(rendererFolder: string, readMedia: ReadMedia): void {
  async function serve(url: string): Promise<ProtocolResponse> {
    if (url.startsWith(MEDIA_PREFIX))
      return serveMedia(readMedia, url.slice(MEDIA_PREFIX.length).split('?')[0] ?? '');
    if (url.startsWith(`${APP_ORIGIN}/`)) return servePage(rendererFolder, new URL(url).pathname);
    return refuse(404);
  }
  // Not `protocol.handle`, which would load all of Node's `fetch` before the first page.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    serve(url).then(answer, (error: unknown) => {
      log.error('Serving a file failed', error);
      answer(refuse(500));
    });
  });
}
