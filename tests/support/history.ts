import { parse } from 'csv-parse/sync';
import { approveWithdrawal, rejectWithdrawal } from '#server/money/withdrawals/decisions.ts';
import { transact } from '#server/platform/context.ts';
import { payDividend } from '#server/works/dividends/dividends.ts';
import { addWithdrawer } from './withdrawals.ts';

/** The parser refuses a row whose number of columns differs from the header's. */
export const readCsv = (bytes, language = 'en') =>
  parse<Record<string, string>>(bytes, {
    bom: true,
    columns: true,
    delimiter: language === 'fr' ? ';' : ',',
  });

/**
 * From 1,000.00 euros: buys all 10 parts of one painting at 10.00 and 2 of another at 25.00, sells 4 of the first at
 * 12.00, receives 6.00 of dividend, then withdraws 100.00 (approved), 20.00 (rejected) and 30.00 (pending).
 */
export async function memberWithHistory(market) {
  await market.setRate(1.25);
  const operate = (work) => transact(market.context, work);
  const sold = await market.addPainting({ issue_price: 10_00, total_parts: 10 });
  const kept = await market.addPainting({
    title_en: 'Red Field',
    title_fr: 'Champ rouge',
    artist: 'Other Artist',
  });
  const member = await addWithdrawer(market);
  const buyer = await market.addMember();
  await member.buy(sold.id, 10);
  await member.buy(kept.id, 2);
  await buyer.buy(kept.id, 1);
  await member.sell(sold.id, 4, 12);
  await buyer.buy(sold.id, 4);
  await operate((tx) => payDividend(tx, { paintingId: sold.id, year: 2025, cents: 10_00 }));
  const approved = await member.withdraw(100);
  const rejected = await member.withdraw(20);
  await operate((tx) => rejectWithdrawal(tx, rejected.reference_id, 'Closed account'));
  const pending = await member.withdraw(30);
  await operate((tx) => approveWithdrawal(tx, approved.reference_id));
  return { member, buyer, sold, kept, pending };
}
