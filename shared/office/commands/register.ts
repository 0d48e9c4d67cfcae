import { fill, type Text } from '../../text.ts';
import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

/** Why a seal was made. */
export const occasions = {
  change: { en: 'Holdings', fr: 'Détentions' },
  vote: { en: 'A vote', fr: 'Un vote' },
  payout: { en: 'A payout', fr: 'Un versement' },
  year: { en: 'The year’s end', fr: 'La fin d’année' },
  end: { en: 'Parts retired', fr: 'Parts annulées' },
} as const satisfies Record<string, Text>;
export type Occasion = keyof typeof occasions;

export interface ListedSeal {
  /** Its place in the log, from 0. */
  readonly position: number;
  readonly symbol: string;
  readonly title: Text;
  readonly number: number;
  readonly occasion: Occasion;
  readonly t: string;
}

export interface ShownRegister {
  readonly key: string;
  readonly fingerprint: string;
  /** Null until the first round of seals. */
  readonly checkpoint: string | null;
  readonly entries: number;
  /** The paintings that `register seal` would seal. */
  readonly unsealed: number;
  /** The settings that members' statements name the operator by are both set. */
  readonly names_operator: boolean;
  /** Newest first. */
  readonly seals: readonly ListedSeal[];
}

const sealed = {
  en: 'The register is up to date.\nNew seals: {seals}. New records: {records}. Entries in the log: {entries}.',
  fr: 'Le registre est à jour.\nNouveaux scellés\u00a0: {seals}. Nouvelles pièces\u00a0: {records}. Inscriptions en tout\u00a0: {entries}.',
};

export const registerCommands = {
  'register seal': changing<{ seals: number; records: number; entries: number; checkpoint: string }>()({
    title: { en: 'Seal the register', fr: 'Sceller le registre' },
    summary: {
      en: 'Seal every painting whose holders have changed, without waiting for the daily seal.',
      fr: 'Sceller chaque tableau dont les détenteurs ont changé, sans attendre le scellé quotidien.',
    },
    roles: openTo.operations,
    fields: {},
    says: ({ seals, records, entries }, _done, language) =>
      fill(sealed, { seals, records, entries })[language],
  }),

  'register show': reading<ShownRegister>()({
    title: { en: 'Register', fr: 'Registre' },
    summary: {
      en: 'Show the register’s key, its checkpoint and its latest seals.',
      fr: 'Afficher la clé du registre, son point de contrôle et ses derniers scellés.',
    },
    roles: openTo.allStaff,
    fields: { limit: field.limit(20) },
  }),
};
