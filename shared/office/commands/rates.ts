import { formatDay } from '../../format-day.ts';
import type { Language } from '../../text.ts';
import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export interface ListedRate {
  readonly day: string;
  readonly usd_per_euro: string;
  readonly made_up: boolean;
}

export interface RateStanding {
  /** The day of the rate in force, if there is one. */
  readonly current_day: string | null;
  readonly stale: boolean;
  /** Null for rates that are made up for practice. */
  readonly stale_at: string | null;
}

export interface ShownRates extends RateStanding {
  readonly rates: ListedRate[];
  readonly refreshed_daily: boolean;
  /** The host that `rates refresh` asks, unless that is turned off. */
  readonly source: string | null;
}

export interface StoredRates extends RateStanding {
  readonly added: number;
  readonly corrected: number;
  readonly unchanged: number;
  readonly first_day: string;
  readonly last_day: string;
  readonly usd_per_euro: string;
}

export function describeStored(stored: StoredRates, _done: boolean, language: Language): string {
  const { first_day, last_day, added, corrected, unchanged, usd_per_euro } = stored;
  const [first, last] = [first_day, last_day].map((day) => formatDay(day, language));
  return language === 'fr'
    ? `Taux du ${first} au ${last}. Ajoutés\u00a0: ${added}, corrigés\u00a0: ${corrected}, inchangés\u00a0: ${unchanged}.\nLe ${last}, 1 EUR = ${usd_per_euro.replace('.', ',')} USD.`
    : `Rates from ${first} to ${last}: ${added} added, ${corrected} corrected, ${unchanged} unchanged.\nOn ${last}, 1 EUR = ${usd_per_euro} USD.`;
}

export const rateCommands = {
  'rates show': reading<ShownRates>()({
    title: { en: 'Exchange rates', fr: 'Taux de change' },
    summary: {
      en: 'Show the latest rates, and whether they are stale.',
      fr: 'Les derniers taux, et leur validité.',
    },
    roles: openTo.allStaff,
    fields: { limit: field.limit(10) },
  }),

  'rates refresh': changing<StoredRates>()({
    title: { en: 'Fetch the latest rate', fr: 'Récupérer le dernier taux' },
    summary: {
      en: 'Fetch the latest rate from the European Central Bank, or from the source that the server names.',
      fr: 'Récupérer le dernier taux auprès de la Banque centrale européenne, ou de la source réglée sur le serveur.',
    },
    roles: openTo.operations,
    fields: {},
    says: describeStored,
  }),

  'rates import': changing<StoredRates>()({
    title: { en: 'Import rates', fr: 'Importer des taux' },
    summary: {
      en: 'Load the ECB’s euro reference rates: its history CSV, its daily CSV or its XML.',
      fr: 'Charger les taux de référence de la BCE\u00a0: son historique en CSV, son CSV du jour ou son XML.',
    },
    roles: openTo.operations,
    fields: {
      file: field.upload({
        positional: true,
        label: { en: 'File', fr: 'Fichier' },
        help: { en: 'The file, unzipped.', fr: 'Le fichier, décompressé.' },
      }),
    },
    // A false rate would hand money to whoever trades across currencies.
    terms: ({ first_day, last_day, usd_per_euro, corrected }) => ({
      first_day,
      last_day,
      usd_per_euro,
      corrected,
    }),
    says: describeStored,
  }),
};
