import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function exportHandlers({ membership, exports, platform }: Terminal): Handlers<'exports'> {
  return {
    'exports.save': (request) => exports.save(membership.require(), request),
    'exports.region': () => platform.region(),
    async 'exports.cancel'() {
      await exports.cancel();
      return null;
    },
  };
}
