import { reconcile } from '#server/money/payments/reconcile.ts';

/** Opens a payment page as a browser would, without running its scripts. `call` posts to the page's own routes. */
export async function openPaymentPage(market, path, headers = {}) {
  const response = await fetch(market.url + path, { headers: { connection: 'close', ...headers } });
  const html = await response.text();
  const page = JSON.parse(/<script id="page"[^>]*>(.*?)<\/script>/.exec(html)?.[1] ?? 'null');
  async function call(route, fields = {}): Promise<{ status: number; code?: string; data?: object }> {
    const answer = await fetch(`${market.url}/pay/${route}`, {
      method: 'POST',
      headers: { connection: 'close', 'content-type': 'application/json' },
      body: JSON.stringify({ token: page.token, ...fields }),
    });
    return answer.json();
  }
  return { response, html, page, call };
}

/** Buys through the practice provider, and returns the purchase's reference. */
export async function payInPractice(market, member, painting, parts, payment_method = 'card') {
  const { reference_id } = await member.reserve(painting.id, parts, { payment_method });
  const { path } = await member.call('payment.ticket', { reference_id });
  await (await openPaymentPage(market, path)).call('practice', { choice: 'pay' });
  return reference_id;
}

/** Has the practice provider take a whole payment back, or return it with `PAID`, and the marketplace notice. */
export async function disputeInPractice({ context }, reference, status = 'REFUNDED') {
  await context.db
    .updateTable('practice_payments')
    .set({ status })
    .where('reference', '=', reference)
    .execute();
  await reconcile(context, reference);
}

/** Reserves 4 parts at 25.00 euros for a new member with an empty wallet. */
export async function startPurchase(
  market,
  { payment_method = 'card', painting: details = {}, member: who = {} } = {},
) {
  const painting = await market.addPainting(details);
  let member = await market.addMember({ cents: 0, ...who });
  const reserved = await member.reserve(painting.id, 4, { payment_method });
  const { reference_id } = reserved;
  const ticket = async () => (await member.call('payment.ticket', { reference_id })).path;
  return {
    painting,
    reserved,
    reference: reference_id,
    ticket,
    member: () => member,
    openPage: async () => openPaymentPage(market, await ticket()),
    cancel: () => member.send('purchase.cancel', { reference_id }),
    parts: async () => (await member.call('books.portfolio')).quantity,

    /** Polls as the terminal does, some seconds after the last time. */
    status() {
      market.clock.advance(2000);
      return member.call('payment.status', { reference_id });
    },

    /** The states of the purchase and its payment as stored, asking no provider. */
    async stored() {
      const row = await market.context.db
        .selectFrom('payments')
        .innerJoin('purchases', 'reference', 'purchase')
        .select(['purchases.state as purchase', 'payments.state as payment'])
        .where('reference', '=', reference_id)
        .executeTakeFirstOrThrow();
      return `${row.purchase} ${row.payment}`;
    },

    async wait(ms) {
      market.clock.advance(ms);
      await market.runJobs();
      member = await market.signInAgain(member);
    },
  };
}
