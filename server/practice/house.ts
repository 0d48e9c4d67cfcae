import { platform } from '#server/ledger/accounts.ts';
import { moveMoney, post, type Transfer } from '#server/ledger/ledger.ts';
import { lockHouse } from '#server/money/house/lock.ts';
import { accountCurrencies, positionHistory, positionsAt } from '#server/money/house/position.ts';
import { manualClock } from '#server/platform/clock.ts';
import { transact, type Context, type Transaction } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { newReference } from '#server/platform/random.ts';
import { money, type Currency } from '#shared/money/money.ts';

const OPENING = 'practice-capital';
/** Far more than the collectors move between currencies from one run of the job to the next. */
const RESERVE_CENTS = 1_000_000_00;

/** Enough whole reserves to bring the house's free money to at least one. */
function topUp(free: number, currency: Currency): Transfer {
  const reserves = Math.max(0, Math.ceil((RESERVE_CENTS - free) / RESERVE_CENTS));
  return moveMoney(money(reserves * RESERVE_CENTS, currency), platform.practice, platform.capital);
}

/** Dated on the market's first day, and large enough for its worst, so that no date shows a shortfall. */
async function addOpeningCapital(tx: Transaction): Promise<void> {
  const history = await positionHistory(tx);
  const transfers = accountCurrencies.map((currency) => {
    const days = history.filter((each) => each.currency === currency);
    return topUp(
      days.reduce((lowest, { free }) => Math.min(lowest, free), 0),
      currency,
    );
  });
  const clock = manualClock(history[0]?.day ?? tx.clock.now());
  await post({ ...tx, clock }, { reference: OPENING, step: 'post', kind: 'practice-capital', transfers });
}

/** A practice market has no operator to fund the house, so this does, in play money. */
export async function fundPracticeHouse(context: Context): Promise<void> {
  if (!context.config.practice || (await readIdentity(context)).play_money !== 1) return;
  await transact(context, async (tx) => {
    await lockHouse(tx);
    const opening = tx.db.selectFrom('ledger_entries').select('id').where('reference', '=', OPENING);
    if (!(await opening.executeTakeFirst())) return addOpeningCapital(tx);
    const low = (await positionsAt(tx)).filter(({ free }) => free < RESERVE_CENTS / 2);
    if (low.length === 0) return;
    const transfers = low.map(({ free, currency }) => topUp(free, currency));
    await post(tx, {
      reference: newReference(tx.random, 'CAP'),
      step: 'post',
      kind: 'practice-capital',
      transfers,
    });
  });
}
