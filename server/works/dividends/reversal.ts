import { sql } from 'kysely';
import { platform } from '#server/ledger/accounts.ts';
import type { NewActivity } from '#server/ledger/activity.ts';
import { moveMoney, post, type Transfer } from '#server/ledger/ledger.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { shareWithConsignor } from '#server/market/consignments/earnings.ts';
import { rateNow } from '#server/market/rates/rates.ts';
import { lockMembers } from '#server/members/accounts/members.ts';
import { takeBack } from '#server/money/debts.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { enqueue } from '#server/platform/messaging/outbox.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { readReason } from '#server/platform/reason.ts';
import { startTask, type TaskKind } from '#server/platform/tasks/tasks.ts';
import { moneyText } from '#shared/money/format.ts';
import { money, type Money } from '#shared/money/money.ts';
import { fill } from '#shared/text.ts';
import type { ShareRecord } from '../shares.ts';
import { describeState, listDividends, type ListedDividend } from './listing.ts';

const mail = {
  subject: { en: 'A dividend was reversed', fr: 'Un dividende a été annulé' },
  body: {
    en: '{marketplace} has reversed the {year} dividend of “{work}” ({dividend}), for which you had received {amount}. {outcome}\n\nReason: {reason}',
    fr: '{marketplace} a annulé le dividende {year} de «\u00a0{work}\u00a0» ({dividend}), pour lequel vous aviez reçu {amount}. {outcome}\n\nMotif\u00a0: {reason}',
  },
};

const outcomes = {
  taken: {
    en: 'That amount was taken back from your wallet.',
    fr: 'Cette somme a été reprise dans votre porte-monnaie.',
  },
  owed: {
    en: 'Your wallet could not give it all back, so you owe {owed}. Whatever reaches your wallet repays it. Until then, your bids are cancelled, and you can neither place orders nor withdraw.',
    fr: 'Votre porte-monnaie ne suffisait pas\u00a0: vous devez {owed}. Toute somme qui y arrive rembourse cette dette. D’ici là, vos ordres d’achat sont annulés, et vous ne pouvez ni passer d’ordre ni faire de retrait.',
  },
};

/** Each holder gives back exactly what they received, whatever the rate has become. */
export const dividendReversal: TaskKind<ShareRecord> = {
  name: 'dividend reversal',
  amountOf: ({ amount }) => amount,
  async apply(tx, shares, { reference, position }) {
    const { dividend, reason, painting_id, year, currency, title_en, title_fr } = await tx.db
      .selectFrom('dividend_reversals as reversals')
      .innerJoin('dividends', 'dividends.reference', 'dividend')
      .innerJoin('paintings', 'paintings.id', 'painting_id')
      .select([
        'dividend',
        'reason',
        'painting_id',
        'dividends.year',
        'dividends.currency',
        'title_en',
        'title_fr',
      ])
      .where('reversals.reference', '=', reference)
      .executeTakeFirstOrThrow();
    const ids = shares.map(({ member_id }) => member_id);
    const memberOf = await lockMembers(tx, ids);
    const incomes = await tx.db
      .selectFrom('activity')
      .select(['member_id', 'seq', 'quantity', 'part_price', 'listing_currency'])
      .where('member_id', 'in', ids)
      .where('kind', '=', 'DIVIDEND')
      .where('reference', '=', dividend)
      .execute();
    const rate = await rateNow(tx);
    const transfers: Transfer[] = [];
    const rows: NewActivity[] = [];
    for (const { member_id, amount, paid } of shares) {
      const member = memberOf(member_id);
      const converted = member.currency !== currency;
      if (converted)
        transfers.push(moveMoney(money(amount, currency), platform.exchange, platform.dividends));
      const income = incomes.find((row) => row.member_id === member_id);
      if (!income) continue;
      const received = money(paid, member.currency);
      const taken = await takeBack(
        tx,
        member_id,
        received,
        converted ? platform.exchange : platform.dividends,
      );
      transfers.push(...taken.transfers);
      const { seq, ...same } = income;
      rows.push({
        ...same,
        kind: 'DIVIDEND_REVERSAL',
        reverses: seq,
        painting_id,
        total: paid,
        wallet_change: -taken.fromWallet.cents,
        rate,
        note: reason,
      });
      const outcome = fill(outcomes[taken.owed.cents > 0 ? 'owed' : 'taken'], {
        owed: moneyText(taken.owed),
      });
      const work = { en: title_en, fr: title_fr };
      await enqueue(tx, member.language, {
        channel: 'email',
        to: member.email,
        ...mail,
        params: { year: String(year), work, dividend, amount: moneyText(received), outcome, reason },
      });
    }
    await post(tx, { reference, step: `holders:${position}`, kind: 'dividend-reversal', transfers, rows });
  },
};

export interface Reversal {
  readonly reference: string;
  readonly dividend: ListedDividend;
}

export async function findDividend(context: Context, reference: string): Promise<ListedDividend> {
  const [dividend] = await listDividends(context, { reference });
  if (!dividend)
    throw new OperatorError({
      en: `There is no dividend ${reference}.`,
      fr: `Il n’y a pas de dividende ${reference}.`,
    });
  return dividend;
}

/** Decides to take a dividend back; the task `dividendReversal` then does so. Its year can then be paid again. */
export async function reverseDividend(
  tx: Transaction,
  paidAs: string,
  typedReason: string,
): Promise<Reversal> {
  const reason = readReason(typedReason);
  await lockPainting(tx, (await findDividend(tx, paidAs)).paintingId);
  const dividend = await findDividend(tx, paidAs);
  if (dividend.state !== 'paid') throw new OperatorError(describeState(dividend));
  const reference = newReference(tx.random, 'REV');
  await tx.db
    .insertInto('dividend_reversals')
    .values({ reference, dividend: paidAs, reason, at: tx.clock.now() })
    .execute();
  if (dividend.issuerAmount.cents > 0) {
    const transfers = [moveMoney(dividend.issuerAmount, platform.issuerDividends, platform.dividends)];
    await post(tx, { reference, step: 'post', kind: 'dividend-reversal', transfers });
    await shareWithConsignor(tx, dividend.paintingId, {
      kind: 'dividend reversed',
      reference,
      currency: dividend.issuerAmount.currency,
      parts: 0,
      gross: -dividend.issuerAmount.cents,
      commission: 0,
    });
  }
  const shares = await tx.db
    .selectFrom('dividend_shares')
    .select(['member_id', 'parts', 'amount', 'paid'])
    .where('dividend', '=', paidAs)
    .where('amount', '>', 0)
    .orderBy('member_id')
    .execute();
  await startTask(tx, dividendReversal, reference, shares);
  return { reference, dividend };
}

export interface Shortfall {
  readonly email: string;
  readonly owed: Money;
}

/** The holders whose wallets could not give a dividend back if it were reversed now. */
export async function expectedShortfalls({ db }: Context, dividend: string): Promise<Shortfall[]> {
  const owed = sql<number>`paid - coalesce(available, 0)`;
  const rows = await db
    .selectFrom('dividend_shares')
    .innerJoin('members', 'members.id', 'member_id')
    .leftJoin('balances', (join) => join.onRef('owner', '=', 'member_id').onRef('asset', '=', 'currency'))
    .select(['email', 'currency', owed.as('cents')])
    .where('dividend', '=', dividend)
    .where(owed, '>', 0)
    .orderBy('email')
    .execute();
  return rows.map(({ email, cents, currency }) => ({ email, owed: money(cents, currency) }));
}

/** The holders whom a reversal left in debt. */
export async function shortfallsOf({ db }: Context, reversal: string): Promise<Shortfall[]> {
  const owed = sql<number>`total + wallet_change`;
  const rows = await db
    .selectFrom('ledger_entries')
    .innerJoin('activity', 'entry_id', 'ledger_entries.id')
    .innerJoin('members', 'members.id', 'member_id')
    .select(['email', 'currency', owed.as('cents')])
    .where('ledger_entries.reference', '=', reversal)
    .where(owed, '>', 0)
    .orderBy('email')
    .execute();
  return rows.map(({ email, cents, currency }) => ({ email, owed: money(cents, currency) }));
}
