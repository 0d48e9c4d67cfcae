import { freshRate } from '#server/market/rates/rates.ts';
import { pendingRequests } from '#server/members/profile/disable-requests.ts';
import { countLines } from '#server/money/bank/listing.ts';
import { countFlags } from '#server/money/flags/listing.ts';
import { currentShortfalls } from '#server/money/house/shortfall.ts';
import { countTroubles } from '#server/money/payments/troubles.ts';
import { countOpenBatches } from '#server/money/withdrawals/batches.ts';
import { countTransfers } from '#server/money/withdrawals/transfers.ts';
import { readSnapshot, type Context } from '#server/platform/context.ts';
import { markedPaintings } from '#server/works/dossier/marks.ts';
import { countEstates } from '#server/works/estates/listing.ts';
import { countHaltedPastDeadline } from '#server/works/life/deadlines.ts';
import { countOffers } from '#server/works/offers/listing.ts';
import { countUnpaidCosts } from '#server/works/settlements/reading.ts';
import type { CommandName } from '#shared/office/commands.ts';
import type { Waiting } from '#shared/office/commands/waiting.ts';
import { countToApprove } from './approvals/listing.ts';
import { countMessages } from './content/contact.ts';

export interface Counter extends Omit<Waiting, 'count'> {
  /** Only the roles that may run this command are shown the count. */
  readonly reads: CommandName;
  /** Every open page asks each minute, so it must be quick. `staffId` is null on the command line. */
  readonly count: (context: Context, staffId: string | null) => Promise<number>;
}

/** What needs a person, the most pressing first. */
export const counters: readonly Counter[] = [
  {
    label: { en: 'Currencies with a shortfall', fr: 'Devises dont la trésorerie est insuffisante' },
    page: '/accounts',
    reads: 'accounts',
    count: async (context) => (await readSnapshot(context, currentShortfalls)).length,
  },
  {
    label: { en: 'Proposals to approve', fr: 'Demandes à approuver' },
    page: '/approvals',
    reads: 'approvals approve',
    count: countToApprove,
  },
  {
    label: { en: 'Withdrawals and payouts to put in a batch', fr: 'Retraits et versements à mettre en lot' },
    page: '/payouts',
    reads: 'withdrawals list',
    count: (context) => countTransfers(context, { state: 'PENDING', batch: null }),
  },
  {
    label: { en: 'Batches to send or confirm', fr: 'Lots à envoyer ou à confirmer' },
    page: '/payouts',
    reads: 'payouts list',
    count: countOpenBatches,
  },
  {
    label: { en: 'Accepted offers to settle', fr: 'Offres acceptées à régler' },
    page: '/offers',
    reads: 'offers list',
    count: (context) => countOffers(context, { state: 'ACCEPTED' }),
  },
  {
    label: { en: 'Offers whose money is owed back', fr: 'Offres dont l’argent est à rendre' },
    page: '/offers',
    reads: 'offers list',
    count: (context) => countOffers(context, { money: 'owed' }),
  },
  {
    label: { en: 'Costs of sold or lost paintings to pay', fr: 'Frais de tableaux vendus ou perdus à payer' },
    page: '/payouts',
    reads: 'payouts costs',
    count: countUnpaidCosts,
  },
  {
    label: { en: 'Payments in trouble', fr: 'Paiements en difficulté' },
    page: '/payments',
    reads: 'payments',
    count: countTroubles,
  },
  {
    label: { en: 'Bank lines to match', fr: 'Lignes bancaires à rapprocher' },
    page: '/bank',
    reads: 'bank lines',
    count: (context) => countLines(context, { unmatched: true }),
  },
  {
    label: { en: 'Flags to review', fr: 'Signalements à examiner' },
    page: '/flags',
    reads: 'flags list',
    count: (context) => countFlags(context, { state: 'open' }),
  },
  {
    label: { en: 'Halted sales past their deadline', fr: 'Ventes suspendues dont la date limite est passée' },
    page: '/paintings',
    reads: 'sale show',
    count: countHaltedPastDeadline,
  },
  {
    label: { en: 'Estates to settle', fr: 'Successions à régler' },
    page: '/estates',
    reads: 'estates list',
    count: (context) => countEstates(context, true),
  },
  {
    label: { en: 'Lapsed insurances and old valuations', fr: 'Assurances expirées et estimations anciennes' },
    page: '/dossiers',
    reads: 'dossier due',
    count: async (context) => (await markedPaintings(context)).length,
  },
  {
    label: { en: 'Messages to answer', fr: 'Messages sans réponse' },
    page: '/messages',
    reads: 'contact list',
    count: (context) => countMessages(context),
  },
  {
    label: { en: 'Exchange rate missing or out of date', fr: 'Taux de change absent ou périmé' },
    page: '/rates',
    reads: 'rates show',
    count: async (context) => ((await freshRate(context)) === null ? 1 : 0),
  },
  {
    label: { en: 'Requests to be disabled', fr: 'Demandes de désactivation' },
    page: '/members',
    reads: 'disable-requests list',
    count: async (context) => (await pendingRequests(context)).length,
  },
];
