import { rulesIn } from '#server/market/catalogue/exit-terms.ts';
import { lockPainting } from '#server/market/catalogue/paintings.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import type { OfferRecord, OfferTables } from '#server/works/offers/tables.ts';
import { castVote } from '#server/works/offers/voting.ts';
import { settleOffer } from '#server/works/settlements/settle.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { partsNeeded } from '#shared/offers/terms.ts';
import { Market } from '#shared/parts.ts';
import { openSampleOffer } from './sample-offer.ts';

/** This name tells the sample offer apart from those that staff make in the back office. */
const BUYER = 'Collection Sam Specimen';
const FIRST_CHOICE = 'Arcades at Noon';
/** At most this share of the parts votes before the sample collector: less than any usual quorum. */
const EARLY_SHARE = 0.35;

type Voter = OfferTables['offer_voters'];

interface Cast {
  readonly sample: string;
  readonly traders: readonly string[];
}

/** A work of the sample collector's on resale, in which no user's own account has parts or a bid. */
async function chooseWork({ db }: Context, { sample, traders }: Cast): Promise<string | undefined> {
  const holdings = db
    .selectFrom('balances')
    .select('asset')
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]));
  const users = db
    .selectFrom('members')
    .select('id')
    .where('id', 'not in', [sample, ...traders]);
  const bids = db.selectFrom('orders').select('painting_id').where('state', '=', 'OPEN');
  const works = await db
    .selectFrom('paintings')
    .select(['id', 'title_en'])
    .where('market', '=', Market.resale)
    .where('life', '=', 'active')
    .where('halt_reason', 'is', null)
    // An offer in dollars needs a fresh rate.
    .where('currency', '=', 'EURO')
    .where('id', 'in', holdings.where('owner', '=', sample))
    .where('id', 'not in', holdings.where('owner', 'in', users))
    .where('id', 'not in', bids.where('member_id', 'in', users))
    .orderBy('number')
    .execute();
  return (works.find(({ title_en }) => title_en === FIRST_CHOICE) ?? works.at(-1))?.id;
}

/** Smallest first. */
function votersOf({ db }: Context, { reference }: OfferRecord): Promise<Voter[]> {
  return db.selectFrom('offer_voters').selectAll().where('offer', '=', reference).orderBy('parts').execute();
}

/** False if it was refused, as it is to a collector whom staff have frozen. */
async function vote(context: Context, { offer, member_id }: Voter, accept: boolean): Promise<boolean> {
  try {
    await transact(context, (tx) => castVote(tx, { id: member_id }, { offer_id: offer, accept }));
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return false;
  }
}

async function open(context: Context, cast: Cast): Promise<void> {
  const paintingId = await chooseWork(context, cast);
  if (paintingId === undefined) return;
  const offer = await transact(context, async (tx) =>
    openSampleOffer(tx, await lockPainting(tx, paintingId), BUYER, 125),
  );
  let early = 0;
  for (const voter of (await votersOf(context, offer)).filter(({ member_id }) => member_id !== cast.sample)) {
    early += voter.parts;
    if (early > offer.eligible_parts * EARLY_SHARE) return;
    await vote(context, voter, true);
  }
}

/** One more simulated holder votes as the sample collector did, unless the offer passes without their parts. */
async function follow(
  context: Context,
  offer: OfferRecord,
  waiting: readonly Voter[],
  accept: boolean,
): Promise<void> {
  const spare = offer.eligible_parts - partsNeeded(rulesIn(offer).majority, offer.eligible_parts);
  const refused = offer.voted_parts - offer.accepted_parts;
  for (const voter of waiting) {
    const dissents = refused === 0 && voter.parts <= spare;
    if (await vote(context, voter, accept && !dissents)) return;
  }
}

interface Scene {
  readonly cast: Cast;
  /** The latest that was made for the sample collector, and its voters. */
  readonly offer: OfferRecord | undefined;
  readonly voters: readonly Voter[];
  /** Null until the sample collector has voted on it. */
  readonly choice: Voter['accept'];
}

/** Undefined on a market without simulated collectors. */
async function readScene(context: Context): Promise<Scene | undefined> {
  if (!context.config.practice) return undefined;
  const { simulation, sample_collector: sample } = await readSettings(context);
  if (simulation === null || sample === null) return undefined;
  const offer = await context.db
    .selectFrom('offers')
    .selectAll()
    .where('buyer', '=', BUYER)
    .where('bank_reference', 'is', null)
    .orderBy('opened_at', 'desc')
    .executeTakeFirst();
  const voters = offer ? await votersOf(context, offer) : [];
  const choice = voters.find(({ member_id }) => member_id === sample)?.accept ?? null;
  return { cast: { sample, traders: simulation.traders }, offer, voters, choice };
}

/** Opens the vote that waits for the sample collector, and opens it again each time that it lapses without theirs. */
export async function openPracticeVote(context: Context): Promise<void> {
  const scene = await readScene(context);
  if (scene && (!scene.offer || (scene.offer.state === 'REFUSED' && scene.choice === null)))
    await open(context, scene.cast);
}

/** One turn of that vote. Once the sample collector has voted, the others follow, and an accepted offer is settled. */
export async function holdPracticeVote(context: Context): Promise<void> {
  await openPracticeVote(context);
  const scene = await readScene(context);
  if (!scene?.offer) return;
  const { cast, offer, voters, choice } = scene;
  const waiting = voters.filter(
    ({ member_id, accept }) => accept === null && cast.traders.includes(member_id),
  );
  if (offer.state === 'OPEN' && choice !== null) await follow(context, offer, waiting, choice === 1);
  if (offer.state === 'ACCEPTED') await transact(context, (tx) => settleOffer(tx, offer.painting_id));
}
