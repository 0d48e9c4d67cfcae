import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import type { Upload } from '#shared/contract/route.ts';
import { Refusal } from '#shared/failures/failure.ts';

/** In a scope of its own, so that every other route goes on refusing multipart bodies. */
export function serveUpload(app: FastifyInstance, { megabytes }: Upload, route: RouteOptions): void {
  void app.register(async (scope) => {
    await scope.register(multipart, { limits: { fileSize: megabytes * 1e6, parts: 8, fieldSize: 1000 } });
    scope.route(route);
  });
}

/** The route's input. Nothing is read before this call, so a stranger's upload costs no memory. */
export async function readUpload(request: FastifyRequest, { field, megabytes }: Upload): Promise<object> {
  if (!request.isMultipart()) return {};
  try {
    const file = await request.file();
    const content = await file?.toBuffer();
    return file?.fieldname === field ? { [field]: content } : {};
  } catch (error) {
    const tooLarge = error instanceof request.server.multipartErrors.RequestFileTooLargeError;
    throw tooLarge ? new Refusal('upload_too_large', { megabytes }) : new Refusal('upload_malformed');
  }
}
