import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function exportHandlers({ membership, exports }: Terminal): Handlers<'exports'> {
  return {
    'exports.save': (request) => exports.save(membership.require(), request),
    async 'exports.cancel'() {
      await exports.cancel();
      return null;
    },
  };
}
