import { hash } from 'node:crypto';
import { paintingDetail } from '#server/market/catalogue/painting-detail.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import type { Handlers } from '#server/members/handler.ts';
import type { Context } from '#server/platform/context.ts';
import type { dossierRoutes } from '#shared/contract/dossier.ts';
import { NOTICES_A_PAGE } from '#shared/contract/notices.ts';
import { utcDay } from '#shared/time.ts';
import { noticesOfPainting } from '../notices/listing.ts';
import { readDossier } from './dossier.ts';

/** Prices and other members' shares move with every trade, so they count only through the date. */
async function heldVersions({ db, clock }: Context, memberId: string): Promise<Record<string, string>> {
  const held = db
    .selectFrom('balances')
    .innerJoin('paintings', 'id', 'asset')
    .where('owner', '=', memberId)
    .where((row) => row.or([row('available', '>', 0), row('held', '>', 0)]));
  const ids = held.select('id');
  const facts = [
    ...(await held
      .select((row) => ['id as painting_id', 'life', row('available', '+', row.ref('held')).as('parts')])
      .execute()),
    ...(await db
      .selectFrom('dossier_entries')
      .leftJoin('dossier_retractions', 'entry_id', 'id')
      .select(({ fn }) => ['painting_id', fn.count('id').as('entries'), fn.count('entry_id').as('retracted')])
      .where('painting_id', 'in', ids)
      .groupBy('painting_id')
      .execute()),
    ...(await db
      .selectFrom('valuations')
      .selectAll()
      .where('painting_id', 'in', ids)
      .orderBy('day')
      .execute()),
    ...(await db
      .selectFrom('painting_files')
      .select(['painting_id', 'path'])
      .where('painting_id', 'in', ids)
      .orderBy('path')
      .execute()),
    ...(await db
      .selectFrom('notices')
      .select(['painting_id', 'reference', 'withdrawn_at'])
      .where('painting_id', 'in', ids)
      .$narrowType<{ painting_id: string }>()
      .orderBy('id')
      .execute()),
  ];
  const today = utcDay(clock.now());
  return Object.fromEntries(
    Array.from(
      Map.groupBy(facts, ({ painting_id }) => painting_id),
      ([id, own]) => [id, hash('sha256', JSON.stringify([today, own])).slice(0, 16)],
    ),
  );
}

export const dossierHandlers: Handlers<typeof dossierRoutes> = {
  'paintings.dossier': async (context, { painting_id }, { baseUrl }) => ({
    ...(await readDossier(context, await findPainting(context, painting_id))),
    base_url: baseUrl,
  }),

  'dossiers.held': async (context, _input, { member }) => ({
    versions: await heldVersions(context, member.id),
  }),

  async 'dossiers.some'(context, { painting_ids, currency }, { member, baseUrl }) {
    const viewer = { currency, memberId: member.id };
    const works = [];
    for (const id of painting_ids) {
      works.push({
        painting: { ...(await paintingDetail(context, id, viewer)), base_url: baseUrl },
        dossier: { ...(await readDossier(context, await findPainting(context, id))), base_url: baseUrl },
        notices: await noticesOfPainting(context, id, { limit: NOTICES_A_PAGE, offset: 0 }),
      });
    }
    return { works };
  },
};
