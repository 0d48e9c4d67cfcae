import { lockCatalogue, type PaintingRecord } from '#server/market/catalogue/paintings.ts';
import { storeRates } from '#server/market/rates/rates.ts';
import { skipActivityMail } from '#server/members/alerts/mail.ts';
import { manualClock, type ManualClock } from '#server/platform/clock.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { seededRandom } from '#server/platform/random.ts';
import { writeSettings } from '#server/platform/settings.ts';
import { closeDueOffers } from '#server/works/offers/closing.ts';
import type { PracticeProgress } from '#shared/contract/practice-process.ts';
import { DAY_MS, utcDay } from '#shared/time.ts';
import { addSampleStatement } from './bank-statement.ts';
import { addSampleFlags, verifyCollectors } from './checks.ts';
import { addLeavingCollector, addSampleCollector, addSimulatedCollectors } from './collectors.ts';
import { sampleConsignors } from './consignors.ts';
import { addSampleContent } from './content/sample-content.ts';
import { dividends } from './dividends.ts';
import { addDrawnCatalogue } from './drawn-catalogue.ts';
import { fundPracticeHouse } from './house.ts';
import { openPracticeVote } from './life/open-vote.ts';
import { soldWorkStory } from './life/sold-work.ts';
import { runPracticeSteps } from './life/steps.ts';
import { madeUpRates } from './made-up-rates.ts';
import { addSampleMessages } from './messages.ts';
import { planSales, primarySale, type Stage } from './primary-sales.ts';
import { resales } from './resales.ts';
import { openStudio } from './studio.ts';
import { replay } from './timeline.ts';
import { catchUp } from './trading-day.ts';
import { sampleWithdrawals } from './withdrawals.ts';

const HISTORY_MS = (5 * 365 + 7) * DAY_MS;
const SEED = 1874;

type Report = (progress: PracticeProgress) => void;

async function isEmpty({ db }: Context, table: 'members' | 'paintings' | 'rates'): Promise<boolean> {
  return (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) === undefined;
}

/** Adds the catalogue and the collectors, and lives through their five years. Returns the paintings in catalogue order. */
async function makeHistory(
  setting: Pick<Stage, 'tx' | 'dice' | 'start' | 'end'>,
  clock: ManualClock,
  report: Report,
): Promise<PaintingRecord[]> {
  const { tx, dice, end } = setting;
  const works = await addDrawnCatalogue(tx, dice, Number(utcDay(end).slice(0, 4)));
  const collectors = await addSimulatedCollectors(tx);
  const stage = {
    ...setting,
    collectors,
    primaryBuyers: new Set<string>(),
    sample: await addSampleCollector(tx),
  };
  const sales = planSales(stage, works);
  const moments = sales.flatMap((sale) => [
    ...primarySale(stage, sale),
    ...resales(stage, sale),
    ...dividends(stage, sale),
  ]);
  await replay(
    clock,
    [
      ...moments,
      ...sampleWithdrawals(stage),
      ...sampleConsignors(stage, sales),
      ...(await soldWorkStory(stage)),
    ],
    (done, total) => report({ step: 'trading', done, total }),
  );
  await writeSettings(tx, { simulation: { traders: collectors.map(({ id }) => id), until: end } });
  await addLeavingCollector(tx);
  await addSampleStatement(stage, clock);
  await addSampleFlags(tx, collectors);
  await skipActivityMail(tx);
  return works.map(({ painting }) => painting);
}

/**
 * Makes a database a practice market, once, and wholly or not at all. An empty one gets the drawn catalogue and five
 * years of history. An imported catalogue and imported rates are left as they are.
 */
async function seed(context: Context, report: Report): Promise<void> {
  const end = context.clock.now();
  const start = end - HISTORY_MS;
  const clock = manualClock(end);
  await transact({ ...context, clock, replaying: true }, async (tx) => {
    await lockCatalogue(tx);
    if ((await readIdentity(tx)).play_money === 1) return;
    if (!(await isEmpty(tx, 'members'))) {
      throw new OperatorError(
        'This marketplace has real members, so it cannot become a practice market. Use another database.',
      );
    }
    await tx.db.updateTable('marketplace').set({ play_money: 1 }).execute();
    await addSampleContent(tx);
    await addSampleMessages(tx);
    const dice = seededRandom(SEED);
    if (await isEmpty(tx, 'rates')) await storeRates(tx, madeUpRates(dice, start, end));
    if (!(await isEmpty(tx, 'paintings'))) {
      await addSampleCollector(tx);
      return;
    }

    const studio = openStudio();
    try {
      clock.set(start);
      const paintings = await makeHistory({ tx, dice, start, end }, clock, report);
      // Loaded only now: later launches have no use for a PDF writer.
      const { addSampleDocuments } = await import('./sample-documents.ts');
      await addSampleDocuments(
        tx,
        paintings.map(({ id }) => id),
      );
      await studio.hang(tx, paintings, (done, total) => report({ step: 'drawing', done, total }));
    } finally {
      await studio.close();
    }
  });
}

/** Readies a practice market to be served: makes it on its first start, and catches up on later ones. */
export async function preparePractice(context: Context, report: Report = () => undefined): Promise<void> {
  await seed(context, report);
  await runPracticeSteps(context);
  await fundPracticeHouse(context);
  await verifyCollectors(context);
  await catchUp(context);
  await closeDueOffers(context);
  await openPracticeVote(context);
}
