import { routes } from '#shared/contract/routes.ts';
import { forgetMember } from '../copies/forget.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function accountHandlers(terminal: Terminal): Handlers<'session' | 'operation'> {
  const { membership } = terminal;
  return {
    async 'session.signOut'({ copy }) {
      await membership.inTurn(async () => {
        const { origin, marketplace, member } = terminal.state.own;
        await membership.signOut();
        if (copy === 'remove' && marketplace && member)
          await forgetMember(terminal, { origin, marketplace, member });
      });
      return { message: routes['session.signOut'].message };
    },
    'operation.recoverOutcome': ({ key }) => membership.requireAccount().commands.recoverOutcome(key),
  };
}
