import { Refusal } from '#shared/failures/failure.ts';
import { attempt } from '../background.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';
import { isPaymentPage } from './addresses.ts';

export function paymentHandlers({ connection, membership, platform, state }: Terminal): Handlers<'payment'> {
  let shown: { readonly reference: string; readonly closer: AbortController } | undefined;
  state.on('state', ({ member }) => member ?? shown?.closer.abort());

  return {
    async 'payment.open'({ reference_id, method }) {
      const account = membership.requireAccount();
      shown?.closer.abort();
      const closer = new AbortController();
      shown = { reference: reference_id, closer };

      await account.payments.begin(reference_id);
      const { path } = (await account.call('payment.ticket', { reference_id })).data;
      const origin = await connection.use((endpoint) => Promise.resolve(endpoint.origin));
      const url = origin + path;
      if (!isPaymentPage(url, origin)) throw new Refusal('bad_answer');
      if (closer.signal.aborted) return 'closed';
      if (method === 'card') {
        await platform.showPaymentPage(url, closer.signal);
        return 'closed';
      }
      await platform.openExternal(url).catch(() => {
        throw new Refusal('social_no_browser');
      });
      return 'inBrowser';
    },
    'payment.close'({ reference_id }) {
      if (shown?.reference === reference_id) shown.closer.abort();
      return null;
    },
    async 'payment.check'({ reference_id }) {
      const account = membership.requireAccount();
      const news = await account.payments.check(reference_id);
      if (news.standing === 'paid') await attempt('Syncing after a payment', account.sync());
      return news;
    },
    async 'payment.leave'({ reference_id }) {
      const account = membership.requireAccount();
      await account.payments.leave(reference_id);
      account.syncs.syncSoon();
      return null;
    },
  };
}
