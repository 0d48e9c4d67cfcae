import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

export function bookHandlers({ membership, state }: Terminal): Handlers<'books'> {
  return {
    'books.portfolio'() {
      const account = membership.require();
      return account.read((mirror) =>
        mirror.query('portfolio', account.member.curr, state.now.preferences.costMethod),
      );
    },
    'books.values'({ painting }) {
      const account = membership.require();
      return account.read((mirror) => mirror.query('values', account.member.curr, painting));
    },
    'books.history': (page) => membership.require().read((mirror) => mirror.query('history', page)),
    'books.totals'(list) {
      const account = membership.require();
      return account.read((mirror) => mirror.query('historyTotals', list, account.member.curr));
    },
    'books.artworks': (filters) => membership.require().read((mirror) => mirror.query('artworks', filters)),
    'books.labels': () => membership.require().read((mirror) => mirror.query('paintingLabels')),
    'books.withdrawals': (page) => membership.require().read((mirror) => mirror.query('withdrawals', page)),
    async 'books.sync'() {
      await membership.require().sync();
      return null;
    },
  };
}
