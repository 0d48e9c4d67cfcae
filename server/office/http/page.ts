import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyInstance } from 'fastify';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { OFFICE_API, OFFICE_PATH } from '#shared/office/api.ts';
import { hasStaff } from '../staff/staff.ts';

/** The bundled server carries the built page beside itself. */
const built = path.join(
  import.meta.dirname,
  import.meta.filename.endsWith('.ts') ? '../../../dist/office' : 'office',
);

const assetTypes: Readonly<Record<string, string>> = {
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  svg: 'image/svg+xml',
  woff2: 'font/woff2',
};

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The back office's page, at every address of its screens, and its files. All are missing until somebody is invited. */
export function serveOfficePage(app: FastifyInstance, context: Context): void {
  const options = {
    schema: { hide: true },
    async onRequest(): Promise<void> {
      if (!(await hasStaff(context))) throw new Refusal('not_found');
    },
  };

  app.get<{ Params: { name: string } }>(`${OFFICE_PATH}/assets/:name`, options, async ({ params }, reply) => {
    const type = assetTypes[/^\w[\w.-]*\.(js|css|svg|woff2)$/.exec(params.name)?.[1] ?? ''];
    const content = type && (await readFile(path.join(built, 'assets', params.name)).catch(() => undefined));
    if (!content) throw new Refusal('not_found');
    // Each name holds a digest of its content.
    return reply.type(type).header('cache-control', 'public, max-age=31536000, immutable').send(content);
  });

  for (const address of [OFFICE_PATH, `${OFFICE_PATH}/*`]) {
    app.get(address, options, async ({ url }, reply) => {
      if (url.startsWith(`${OFFICE_API}/`)) throw new Refusal('not_found');
      const html = await readFile(path.join(built, 'index.html'));
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .header('content-security-policy', POLICY)
        .send(html);
    });
  }
}
