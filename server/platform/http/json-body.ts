import type { FastifyInstance } from 'fastify';
import { Refusal } from '#shared/failures/failure.ts';

export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_NESTING = 32;

/** Reads the text rather than the value, so that nothing recursive ever meets it. */
function nestsTooDeep(json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') quoted = !quoted;
    else if (quoted) at += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > MAX_NESTING) return true;
  }
  return false;
}

/** JSON is the only kind of body. Clients often label an empty one as JSON, which Fastify would refuse. */
export function readJsonBodies(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (nestsTooDeep(body)) done(new Refusal('too_deep', { levels: MAX_NESTING }));
    else void parseJson(request, body.trim() || '{}', done);
  });
}
