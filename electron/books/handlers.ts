import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function bookHandlers({ membership, state }: Terminal): Handlers<'books'> {
  return {
    'books.portfolio'() {
      const account = membership.require();
      return account.read((mirror) =>
        mirror.report('overview', account.member.curr, state.now.preferences.costMethod),
      );
    },
    'books.saleCost'({ painting, parts }) {
      const { costMethod } = state.now.preferences;
      return membership.require().read((mirror) => mirror.report('saleCost', costMethod, painting, parts));
    },
    'books.values'({ painting }) {
      const account = membership.require();
      return account.read((mirror) => mirror.report('values', account.member.curr, painting));
    },
    'books.history': (page) => membership.require().read((mirror) => mirror.report('history', page)),
    'books.fills': (page) => membership.require().read((mirror) => mirror.report('fills', page)),
    'books.totals'(list) {
      const account = membership.require();
      return account.read((mirror) => mirror.report('historyTotals', list, account.member.curr));
    },
    'books.artworks': (filters) => membership.require().read((mirror) => mirror.report('artworks', filters)),
    'books.labels': () => membership.require().read((mirror) => mirror.query('paintingLabels')),
    'books.kinds': (list) => membership.require().read((mirror) => mirror.report('kindsInTab', list)),
    'books.withdrawals': (page) => membership.require().read((mirror) => mirror.report('withdrawals', page)),
    async 'books.sync'() {
      await membership.require().sync();
      return null;
    },
  };
}
