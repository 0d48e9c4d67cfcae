import type { CostMethod } from '#shared/books/lots.ts';
import type { Portfolio } from '#shared/ipc/books.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';

/** On a launch that opens on the portfolio, the first answer is worked out while the window is still loading. */
function portfolioReader({ membership, state }: Terminal): () => Promise<Portfolio> {
  const { startPage, costMethod: firstMethod } = state.now.preferences;
  function read(method: CostMethod): Promise<Portfolio> {
    const account = membership.require();
    return account.read((mirror) => mirror.query('portfolio', account.member.curr, method));
  }
  let ahead = startPage === 'portfolio' && membership.account ? read(firstMethod) : undefined;
  const forget = (): void => void (ahead = undefined);
  ahead?.catch(forget);
  state.once('books', forget);
  return () => {
    const { costMethod } = state.now.preferences;
    const early = costMethod === firstMethod ? ahead : undefined;
    forget();
    return early ?? read(costMethod);
  };
}

export function bookHandlers(terminal: Terminal): Handlers<'books'> {
  const { membership } = terminal;
  return {
    'books.portfolio': portfolioReader(terminal),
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
