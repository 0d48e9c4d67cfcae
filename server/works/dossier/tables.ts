import type { Generated } from 'kysely';
import type { EntryKind } from '#shared/dossier.ts';
import type { Currency } from '#shared/money/money.ts';

/** What an entry says. `shared/contract/dossier.ts` describes its fields. */
export interface EntryContent {
  kind: EntryKind;
  date: string;
  until: string | null;
  who: string;
  city: string;
  details_en: string;
  details_fr: string;
  sum: number | null;
  currency: Currency | null;
  document: string | null;
}

/** Both are append-only. An entry stands until a retraction names it. */
export interface DossierTables {
  dossier_entries: EntryContent & { id: Generated<number>; painting_id: string; published_at: number };
  dossier_retractions: { entry_id: number; replaced_by: number | null; reason: string; at: number };
}

declare module '#server/platform/database/tables.ts' {
  interface Tables extends DossierTables {}
}
