import { findPainting } from '#server/market/catalogue/paintings.ts';
import { openSale } from '#server/market/trading/interventions.ts';
import { lockMembers, type Member } from '#server/members/accounts/members.ts';
import type { Transaction } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { takeStep } from '#server/platform/tasks/tasks.ts';
import { offerMail } from '#server/works/offers/mail.ts';
import { castVote } from '#server/works/offers/voting.ts';
import { settlementPayout } from '#server/works/settlements/payout.ts';
import { settleOffer } from '#server/works/settlements/settle.ts';
import { DAY_MS } from '#shared/time.ts';
import { media } from '../art/artists/media.ts';
import type { PracticePainting } from '../art/types.ts';
import { buy, type Stage } from '../primary-sales.ts';
import type { Moment } from '../timeline.ts';
import { addNewWork } from './new-work.ts';
import { openSampleOffer } from './sample-offer.ts';
import type { PracticeStep } from './step.ts';

const artist = { name: 'Anselm Quadrivert', style: 'hard-edge' } as const;

const work: PracticePainting = {
  title: { en: 'Last Quarter', fr: 'Dernier quartier' },
  description: {
    en: 'Rows of moons, full or half, in gold and ivory.',
    fr: 'Des rangs de lunes, pleines ou à demi, d’or et d’ivoire.',
  },
  medium: media.panel,
  year: 1992,
  widthMm: 360,
  heightMm: 450,
  seed: 2415,
};

const BUYER = 'Fondation Lorem-Ipsum';
const SAMPLE_CENTS = 1800_00;
const OTHER_HOLDERS = 6;

/** Pays the holders. Like the rest of the invented past, it leaves the inbox empty. */
async function settleQuietly(tx: Transaction, paintingId: string, offer: string): Promise<void> {
  const latest = await tx.db
    .selectFrom('outbox')
    .select('id')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  const { record } = await settleOffer(tx, paintingId);
  while (await takeStep(tx, settlementPayout, record.reference));
  for (const news of ['OPEN', 'ACCEPTED']) while (await takeStep(tx, offerMail, `${offer}:${news}`));
  await tx.db
    .deleteFrom('outbox')
    .where('id', '>', latest?.id ?? 0)
    .execute();
}

/** The life of one more work: the sample collector and a few others buy it, vote on an offer, and are paid. */
export async function soldWorkStory({
  tx,
  collectors,
  sample,
  end,
}: Pick<Stage, 'tx' | 'collectors' | 'sample' | 'end'>): Promise<Moment[]> {
  const painting = await addNewWork(tx, artist, work);
  if (!painting) return [];
  // Wallets in the listing currency need no exchange rate, which may be stale at a launch.
  const others = collectors.filter(({ currency }) => currency === painting.currency).slice(0, OTHER_HOLDERS);
  const sampleParts = Math.ceil(SAMPLE_CENTS / painting.issue_price);
  const left = painting.total_parts - sampleParts;
  const buyers = { tx, primaryBuyers: new Set<string>() };
  const daysAgo = (days: number, happen: Moment['happen']): Moment => ({ at: end - days * DAY_MS, happen });
  const purchase = (days: number, member: Member, parts: number): Moment =>
    daysAgo(days, () => buy(buyers, member, painting.id, parts));
  let offer_id = '';
  return [
    daysAgo(1100, () => openSale(tx, painting.id)),
    purchase(1098, sample, sampleParts),
    ...others.map((member, rank) =>
      purchase(1090 - 7 * rank, member, Math.floor((left + rank) / others.length)),
    ),
    daysAgo(130, async () => {
      offer_id = (await openSampleOffer(tx, await findPainting(tx, painting.id), BUYER, 140)).reference;
    }),
    ...[sample, ...others].map((member, rank) =>
      daysAgo(129.5 - rank / 2, () => castVote(tx, member, { offer_id, accept: member !== others[0] })),
    ),
    daysAgo(122, () => settleQuietly(tx, painting.id, offer_id)),
  ];
}

/** A new market has this sale in its past. An existing market goes through it today, so that no past figure changes. */
export const soldWork: PracticeStep = {
  name: 'sold work',
  async run(tx) {
    const { simulation, sample_collector } = await readSettings(tx);
    const known = tx.db.selectFrom('paintings').select('id').where('title_en', '=', work.title.en);
    if (simulation === null || sample_collector === null || (await known.executeTakeFirst())) return;
    const member = await lockMembers(tx, [sample_collector, ...simulation.traders]);
    const cast = { collectors: simulation.traders.map(member), sample: member(sample_collector) };
    for (const moment of await soldWorkStory({ tx, ...cast, end: tx.clock.now() })) await moment.happen();
  },
};
