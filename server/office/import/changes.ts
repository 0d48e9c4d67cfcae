import type { Insertable } from 'kysely';
import { fireAlerts } from '#server/market/alerts/firing.ts';
import { fixExitTerms } from '#server/market/catalogue/exit-terms.ts';
import { setMark } from '#server/market/catalogue/marks.ts';
import {
  addPainting,
  lockCatalogue,
  lockPainting,
  type NewPainting,
} from '#server/market/catalogue/paintings.ts';
import type { CatalogueTables } from '#server/market/catalogue/tables.ts';
import { recordValuation, type Valuation } from '#server/market/catalogue/valuations.ts';
import type { Transaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events/log.ts';
import type { TaskKind } from '#server/platform/tasks/tasks.ts';
import { findTwin, publishEntry } from '#server/works/dossier/entries.ts';
import { saysTheSame } from '#server/works/dossier/rules.ts';
import type { EntryContent } from '#server/works/dossier/tables.ts';
import { Market } from '#shared/parts.ts';
import { isTaken, reissue, sameTerms, type Terms } from './terms.ts';

export type Artist = CatalogueTables['artists'];

export interface Correction {
  readonly description: Partial<Omit<NewPainting, keyof Terms | 'market'>>;
  /** Only if they change. */
  readonly terms: Terms | undefined;
  readonly open: boolean;
}

/** One painting's changes go together, so that it is never on sale without its documents. */
export interface PaintingChange {
  readonly kind: 'painting';
  readonly id: string;
  add?: NewPainting;
  correct?: Correction;
  /** They replace those of the same roles. */
  files?: Omit<CatalogueTables['painting_files'], 'painting_id'>[];
}

interface ValuationChange {
  readonly kind: 'valuation';
  readonly id: string;
  readonly valuation: Valuation;
  /** Those that the price was computed from, and checked against. */
  readonly terms: Terms;
}

export type Change =
  | { readonly kind: 'artist'; readonly artist: Artist }
  | PaintingChange
  | ValuationChange
  | { readonly kind: 'dossier entry'; readonly id: string; readonly content: EntryContent }
  | { readonly kind: 'statistics'; readonly figures: Insertable<CatalogueTables['artist_years']> }
  | { readonly kind: 'former artist'; readonly id: string };

/** A member may have bought a part since the plan was made, or the operator have closed the sale. */
async function correctPainting(
  tx: Transaction,
  id: string,
  { description, terms, open }: Correction,
): Promise<void> {
  const stored = await lockPainting(tx, id);
  const market = open && stored.market === Market.announced ? Market.primary : stored.market;
  const update = tx.db.updateTable('paintings').where('id', '=', id);
  if (terms && stored.life === 'active' && !(await isTaken(tx, stored))) {
    if (terms.total_parts !== stored.total_parts) await reissue(tx, stored, terms.total_parts);
    await update.set(terms).execute();
    if (terms.issue_price !== stored.issue_price) await setMark(tx, stored, terms.issue_price);
  }
  // Last, since a painting goes on sale only once it has a price.
  await update.set({ ...description, market }).execute();
  if (market !== stored.market) await fixExitTerms(tx, stored.id);
  if (stored.has_alerts) await fireAlerts(tx, id);
}

async function changePainting(tx: Transaction, { id, add, correct, files }: PaintingChange): Promise<void> {
  if (add) await addPainting(tx, add, id);
  if (correct) await correctPainting(tx, id, correct);
  if (files) {
    await tx.db
      .deleteFrom('painting_files')
      .where('painting_id', '=', id)
      .where(
        'role',
        'in',
        files.map(({ role }) => role),
      )
      .execute();
    await tx.db
      .insertInto('painting_files')
      .values(files.map((file) => ({ ...file, painting_id: id })))
      .execute();
  }
  if (!add) await recordEvent(tx, { kind: 'painting', painting_id: id });
}

async function valuePainting(tx: Transaction, { id, valuation, terms }: ValuationChange): Promise<void> {
  const painting = await lockPainting(tx, id);
  if (painting.life === 'active' && sameTerms(painting, terms))
    await recordValuation(tx, painting, valuation);
}

/** Staff may have changed the dossier since the plan was made. */
async function updateDossier(tx: Transaction, id: string, content: EntryContent): Promise<void> {
  await lockPainting(tx, id);
  const entry = await findTwin(tx, id, content);
  if (!entry || !saysTheSame(entry, content))
    await publishEntry(tx, id, content, entry && { entry, reason: '' });
}

/** Removes what a corrected name leaves behind: an artist with no work, and nothing written about them. */
function removeIfBare({ db }: Transaction, id: string): Promise<unknown> {
  return db
    .deleteFrom('artists')
    .where((artist) => artist.and({ id, biography_en: '', biography_fr: '' }))
    .where('picture', 'is', null)
    .where('id', 'not in', db.selectFrom('paintings').select('artist_id').where('artist_id', '=', id))
    .where('id', 'not in', db.selectFrom('artist_years').select('artist_id').where('artist_id', '=', id))
    .execute();
}

function applyChange(tx: Transaction, change: Change): Promise<unknown> {
  switch (change.kind) {
    case 'artist':
      return tx.db
        .insertInto('artists')
        .values(change.artist)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(change.artist))
        .execute();
    case 'painting':
      return changePainting(tx, change);
    case 'valuation':
      return valuePainting(tx, change);
    case 'dossier entry':
      return updateDossier(tx, change.id, change.content);
    case 'statistics':
      return tx.db
        .insertInto('artist_years')
        .values(change.figures)
        .onConflict((conflict) => conflict.columns(['artist_id', 'year']).doUpdateSet(change.figures))
        .execute();
    case 'former artist':
      return removeIfBare(tx, change.id);
  }
}

export const catalogueImport: TaskKind<Change> = {
  name: 'import',
  async apply(tx, changes) {
    await lockCatalogue(tx);
    for (const change of changes) await applyChange(tx, change);
  },
};
