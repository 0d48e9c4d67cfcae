import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function updateHandlers({ updates }: Terminal): Handlers<'updates'> {
  return {
    async 'updates.check'() {
      await updates.check();
      return null;
    },
    async 'updates.install'() {
      await updates.install();
      return null;
    },
  };
}
