import { isBefore, type EntryKind } from '#shared/dossier.ts';
import { fold, type Text } from '#shared/text.ts';
import { HOUR_MS, utcDay } from '#shared/time.ts';
import type { EntryContent } from './tables.ts';

export interface Fault {
  readonly field: 'date' | 'until' | 'city' | 'details' | 'sum';
  /** A sentence that starts in lower case. */
  readonly cause: Text;
}

/** A loan or a renewal may be published before it starts. */
const plannable: readonly EntryKind[] = ['exhibition', 'insurance'];

const fault = (field: Fault['field'], en: string, fr: string): Fault => ({ field, cause: { en, fr } });

function insuranceFault({ date, until, sum }: EntryContent): Fault | undefined {
  if (date.length < 10)
    return fault('date', 'an insurance needs its first day.', 'une assurance exige son premier jour.');
  if (until?.length !== 10)
    return fault('until', 'an insurance needs its last day.', 'une assurance exige son dernier jour.');
  return sum
    ? undefined
    : fault('sum', 'an insurance needs its sum.', 'une assurance exige sa valeur assurée.');
}

/** Why an entry cannot be published, if it cannot. */
export function faultOf(entry: EntryContent, now: number): Fault | undefined {
  const { kind, date, until } = entry;
  // It is already tomorrow somewhere.
  if (!plannable.includes(kind) && isBefore(utcDay(now + 14 * HOUR_MS), date))
    return fault('date', `${date} is in the future.`, `la date ${date} est dans le futur.`);
  if (until !== null && isBefore(until, date))
    return fault(
      'until',
      `it ends (${until}) before it starts (${date}).`,
      `la fin (${until}) précède le début (${date}).`,
    );
  if (kind === 'insurance') return insuranceFault(entry);
  if (entry.sum !== null)
    return fault('sum', 'only an insurance has a sum.', 'seule une assurance a une valeur assurée.');
  if (kind === 'custody' && entry.city === '')
    return fault('city', 'custody needs its city.', 'la garde exige sa ville.');
  if (kind === 'condition' && !(entry.details_en || entry.details_fr || entry.document))
    return fault(
      'details',
      'a condition report needs its findings or its document.',
      'un constat d’état exige ses conclusions ou son document.',
    );
  return undefined;
}

/** What makes an entry unique among a dossier's standing entries. */
export function identityOf({ kind, date, who }: Pick<EntryContent, 'kind' | 'date' | 'who'>): string {
  return `${kind} ${date} ${fold(who)}`;
}

export function contentOf(entry: EntryContent): EntryContent {
  const { kind, date, until, who, city, details_en, details_fr, sum, currency, document } = entry;
  return { kind, date, until, who, city, details_en, details_fr, sum, currency, document };
}

export function saysTheSame(entry: EntryContent, other: EntryContent): boolean {
  return JSON.stringify(contentOf(entry)) === JSON.stringify(contentOf(other));
}

export function blankEntry({ kind, date, who }: Pick<EntryContent, 'kind' | 'date' | 'who'>): EntryContent {
  const nothing = { until: null, sum: null, currency: null, document: null };
  return { kind, date, who, city: '', details_en: '', details_fr: '', ...nothing };
}
