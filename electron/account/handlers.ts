import { routes } from '#shared/contract/routes.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function accountHandlers({ membership }: Terminal): Handlers<'session' | 'operation'> {
  return {
    async 'session.signOut'() {
      await membership.signOut();
      return { message: routes['session.signOut'].message };
    },
    'operation.settle': ({ key }) => membership.require().commands.settle(key),
  };
}
