import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function statementHandlers({ membership, state }: Terminal): Handlers<'statement'> {
  return {
    'statement.page'(request) {
      const account = membership.require();
      const { preferences } = state.now;
      const setting = {
        currency: account.member.curr,
        timeZone: preferences.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
      };
      return account.read((mirror) => mirror.report('statementPage', request, setting));
    },
  };
}
