import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyInstance } from 'fastify';

/** The bundled server carries the page beside itself. */
const built = path.join(
  import.meta.dirname,
  import.meta.filename.endsWith('.ts') ? '../../dist/server' : '.',
  'verifier.html',
);

/** The page that verifies an evidence archive. It is a download, since it is meant to outlive the marketplace. */
export function serveVerifierPage(app: FastifyInstance): void {
  app.get('/register/verifier.html', { schema: { hide: true } }, async (_request, reply) => {
    const page = await readFile(built);
    return reply
      .type('text/html; charset=utf-8')
      .header('content-disposition', 'attachment; filename="verifier.html"')
      .send(page);
  });
}
