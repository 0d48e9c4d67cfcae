import { available } from '#server/ledger/accounts.ts';
import { markOfRow } from '#server/ledger/activity.ts';
import { balanceOf, moveParts, pay, post } from '#server/ledger/ledger.ts';
import { lockPainting, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { freshRate, rateNow } from '#server/market/rates/rates.ts';
import { recordMovements } from '#server/market/trading/movements.ts';
import { lockMember, lockMembers, type Member } from '#server/members/accounts/members.ts';
import { fullName } from '#server/members/identity/names.ts';
import { collectDebt } from '#server/money/debts.ts';
import type { Context, Transaction } from '#server/platform/context.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { newReference } from '#server/platform/random.ts';
import { wireMoney } from '#shared/contract/wire.ts';
import { INHERITANCE_PREFIX } from '#shared/estates/reference.ts';
import { fractionText, shareParts } from '#shared/estates/shares.ts';
import { allocate } from '#shared/money/allocate.ts';
import { money, sum, times, type Money } from '#shared/money/money.ts';
import { convertReceived } from '#shared/money/rate.ts';
import type { Bequest, Sharing } from '#shared/office/commands/estates.ts';
import { symbolOf } from '#shared/parts.ts';
import { estateOf } from './deaths.ts';
import { mailHeir } from './mail.ts';
import { checkEstate, checkHeir } from './obstacles.ts';
import { pricesAtDeath, type Prices } from './valuation.ts';

export interface Share {
  readonly heir_id: string;
  readonly weight: number;
}

/** Those of the last sharing. */
export function sharesOf({ db }: Context, estateId: string): Promise<(Share & { email: string })[]> {
  return db
    .selectFrom('heirs')
    .innerJoin('members', 'members.id', 'heir_id')
    .select(['heir_id', 'weight', 'email'])
    .where('estate_id', '=', estateId)
    .orderBy('position')
    .execute();
}

async function lockPaintingsOf(tx: Transaction, memberId: string): Promise<PaintingRecord[]> {
  const held = await tx.db
    .selectFrom('balances')
    .innerJoin('paintings', 'paintings.id', 'asset')
    .select('id')
    .where('owner', '=', memberId)
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]))
    .orderBy('id')
    .execute();
  const paintings = [];
  for (const { id } of held) paintings.push(await lockPainting(tx, id));
  return paintings;
}

/** They leave one book and enter the other at their value on the date of death. */
async function passParts(
  tx: Transaction,
  [deceased, heir]: readonly [Member, Member],
  { painting, mark }: { painting: PaintingRecord; mark: Money },
  parts: number,
  { worth }: Prices,
): Promise<Bequest['parts'][number]> {
  const reference = newReference(tx.random, INHERITANCE_PREFIX);
  const painting_id = painting.id;
  const value = worth(times(mark, parts), heir.currency);
  const total = worth(times(mark, parts), deceased.currency).cents;
  const row = { painting_id, rate: await rateNow(tx) };
  await post(tx, {
    reference,
    step: 'post',
    kind: 'inheritance',
    transfers: [moveParts(painting_id, parts, available(deceased.id), available(heir.id))],
    rows: [
      { ...row, member_id: deceased.id, kind: 'PARTS_BEQUEATHED', parts_change: -parts, total },
      {
        ...row,
        member_id: heir.id,
        kind: 'PARTS_INHERITED',
        parts_change: parts,
        ...markOfRow(painting),
        total: value.cents,
      },
    ],
  });
  const moved = { reference, member_id: heir.id, painting_id, parts };
  await recordMovements(tx, [{ ...moved, member_id: deceased.id, parts: -parts }, moved]);
  await tx.db
    .insertInto('inherited_parts')
    .values({
      ...moved,
      estate_id: deceased.id,
      value: value.cents,
      holder: fullName(heir),
      at: tx.clock.now(),
    })
    .execute();
  return {
    symbol: symbolOf(painting.number),
    title: { en: painting.title_en, fr: painting.title_fr },
    parts,
    value: wireMoney.encode(value),
  };
}

/** Returns what the heir receives, in their own currency at today's rate. */
async function passCash(
  tx: Transaction,
  [deceased, heir]: readonly [Member, Member],
  cash: Money,
): Promise<Money> {
  if (cash.cents === 0) return money(0, heir.currency);
  if (cash.currency !== heir.currency && (await freshRate(tx)) === null) {
    throw new OperatorError({
      en: `The wallet of ${heir.email} is in another currency, and the exchange rate is missing or out of date.`,
      fr: `Le porte-monnaie de ${heir.email} est dans une autre devise, et le taux de change est absent ou périmé.`,
    });
  }
  const rate = await rateNow(tx);
  const received = convertReceived(cash, heir.currency, rate);
  await post(tx, {
    reference: newReference(tx.random, INHERITANCE_PREFIX),
    step: 'post',
    kind: 'inheritance',
    transfers: pay(cash, available(deceased.id), [[received, available(heir.id)]]),
    rows: [
      {
        member_id: deceased.id,
        kind: 'CASH_BEQUEATHED',
        total: cash.cents,
        wallet_change: -cash.cents,
        rate,
      },
      {
        member_id: heir.id,
        kind: 'CASH_INHERITED',
        total: received.cents,
        wallet_change: received.cents,
        rate,
      },
    ],
  });
  return received;
}

async function keepShares(
  { db, clock }: Transaction,
  estate_id: string,
  shares: readonly Share[],
): Promise<void> {
  await db.deleteFrom('heirs').where('estate_id', '=', estate_id).execute();
  await db
    .insertInto('heirs')
    .values(shares.map(({ heir_id, weight }, position) => ({ estate_id, heir_id, weight, position })))
    .execute();
  await db
    .updateTable('estates')
    .set({ shared_at: clock.now() })
    .where('member_id', '=', estate_id)
    .execute();
}

/** Empties a dead member's account into their heirs'. It can be done again for whatever arrives later. */
export async function shareEstate(
  tx: Transaction,
  memberId: string,
  shares: readonly Share[],
): Promise<Sharing> {
  const paintings = await lockPaintingsOf(tx, memberId);
  const locked = await lockMembers(tx, [memberId, ...shares.map(({ heir_id }) => heir_id)]);
  const estate = await estateOf(tx, locked(memberId));
  const prices = await pricesAtDeath(tx, estate);
  for (const { heir_id } of shares) await checkHeir(tx, locked(heir_id));
  await collectDebt(tx, memberId);
  const deceased = await lockMember(tx, memberId);
  await checkEstate(tx, deceased, paintings);

  const { currency, email } = deceased;
  const cash = money((await balanceOf(tx, memberId, currency)).available, currency);
  const holdings = [];
  for (const painting of paintings) {
    const mark = await prices.markOf(painting);
    const { available: parts } = await balanceOf(tx, memberId, painting.id);
    holdings.push({ painting, mark, parts, price: prices.worth(mark, currency).cents });
  }
  if (cash.cents === 0 && holdings.length === 0 && estate.shared_at !== null) {
    throw new OperatorError({
      en: `Nothing is left in the estate of ${email}.`,
      fr: `Il ne reste rien dans la succession de ${email}.`,
    });
  }

  const lots = shareParts(holdings, shares);
  const whole = shares.reduce((total, { weight }) => total + weight, 0);
  const heirs = [];
  for (const [share, ownCash] of allocate(cash, shares, ({ weight }) => weight)) {
    const heir = locked(share.heir_id);
    const parts = [];
    for (const lot of lots.filter((each) => each.heir === share))
      parts.push(await passParts(tx, [deceased, heir], lot.holding, lot.parts, prices));
    const bequest = {
      member_id: heir.id,
      email: heir.email,
      name: fullName(heir),
      share: fractionText(share.weight, whole),
      parts,
      cash: wireMoney.encode(ownCash),
      received: wireMoney.encode(await passCash(tx, [deceased, heir], ownCash)),
    };
    if (parts.length > 0 || ownCash.cents > 0) await mailHeir(tx, deceased, estate.died_on, bequest);
    heirs.push(bequest);
  }
  await keepShares(tx, memberId, shares);
  const values = holdings.map(({ mark, parts }) => prices.worth(times(mark, parts), currency));
  return { email, died_on: estate.died_on, total: wireMoney.encode(sum([cash, ...values], currency)), heirs };
}
