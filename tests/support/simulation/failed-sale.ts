import { setSaleTerms } from '#server/market/primary/terms.ts';
import { runTask } from '#server/platform/tasks/tasks.ts';
import { cancelSale, refundReference, saleRefund } from '#server/works/life/refunds.ts';
import { utcDay } from '#shared/time.ts';
import { compareMembers } from './compare.ts';

/** A sale of its own, short of its minimum: bought, left with a reservation, then refunded. */
export function failedSales({ market, model, dice, count, pick, write, command }) {
  return {
    async failedSale() {
      const [currency, issuePrice, parts] = [pick(['EURO', 'USD']), 1 + dice.below(30_00), 500];
      const record = await market.addPainting({ currency, issue_price: issuePrice, total_parts: parts });
      const { id } = record;
      await write((tx) => setSaleTerms(tx, id, { deadline: utcDay(market.clock.now()), minimum: 50 }));
      const painting = { id, currency, issuePrice, reserved: 0, traded: [], basePrice: issuePrice };
      model.issuer.parts[id] = parts;
      for (const member of model.members) member.parts[id] = 0;

      const bought: { member; total }[] = [];
      for (let left = 5; left > 0; left -= 1) {
        const [member, total_part] = [pick(model.members), 1 + dice.below(6)];
        if (model.reservations.filter((each) => each.member === member).length >= 4) continue;
        const order = { painting_id: id, total_part, payment_method: 'smart_amount' };
        const reserved = await command(member, 'purchase.reserve', order, () =>
          model.reserve(member, painting, total_part),
        );
        if (!reserved || left === 1) continue;
        const code = await market.smsCode(member.client, 'purchase');
        const input = { reference_id: reserved.reference_id, code };
        if (await command(member, 'purchase.confirm', input, () => model.confirm(reserved)))
          bought.push(reserved);
      }

      await write((tx) => cancelSale(tx, id, null));
      await runTask(market.context, saleRefund, refundReference(record));
      for (const reservation of model.reservations.filter((each) => each.painting === painting)) {
        model.release(reservation);
        count('reservation ended with its sale');
      }
      for (const { member, total } of bought) {
        model.credit(member, total);
        count(member.currency === currency ? 'refund' : 'refund in another currency');
      }
      await compareMembers(model);
    },
  };
}
