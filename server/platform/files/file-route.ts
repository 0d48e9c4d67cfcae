import type { FastifyInstance } from 'fastify';
import { wireFile } from '#shared/contract/wire.ts';
import { Refusal } from '#shared/failures/failure.ts';
import type { Context } from '../context.ts';
import { mediaTypes, readFile } from './files.ts';

export function serveFiles(app: FastifyInstance, context: Context): void {
  const schema = { summary: 'A stored image or document', operationId: 'files.read' };
  app.get<{ Params: { name: string } }>('/files/:name', { schema }, async (request, reply) => {
    const path = `files/${request.params.name}`;
    const type = Object.entries(mediaTypes).find(([extension]) => path.endsWith(`.${extension}`))?.[1];
    const content = wireFile.safeParse(path).success ? await readFile(context, path) : undefined;
    if (!type || !content) throw new Refusal('not_found');
    return reply.type(type).header('cache-control', 'public, max-age=31536000, immutable').send(content);
  });
}
