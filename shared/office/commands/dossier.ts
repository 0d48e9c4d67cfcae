import type { z } from 'zod';
import type { dossierEntry, DossierMarks, dossier } from '../../contract/dossier.ts';
import { entryNames, isDossierDate, type EntryKind } from '../../dossier.ts';
import { formatPeriod } from '../../format-day.ts';
import { fill, type Language, type Text } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { paintingField } from './painting-field.ts';

export type ListedEntry = z.input<typeof dossierEntry>;
export type ShownDossier = Omit<z.input<typeof dossier>, 'base_url'>;

export interface ChangedEntry {
  /** Null in the dry run of a new entry. */
  readonly entry: number | null;
  readonly symbol: string;
  readonly kind: EntryKind;
  readonly date: string;
  readonly until: string | null;
  readonly who: string;
  readonly city: string;
  readonly sum: Amount | null;
}

export interface DuePainting extends DossierMarks {
  readonly symbol: string;
  readonly title: Text;
}

const words = {
  added: {
    en: 'Published for {symbol}, as entry {entry}. {what}',
    fr: 'Publié pour {symbol}, comme pièce {entry}. {what}',
  },
  wouldAdd: {
    en: 'This would be public in the dossier of {symbol}, and could never be erased. {what}',
    fr: 'Ceci serait public au dossier de {symbol}, et ne pourrait plus être effacé. {what}',
  },
  withdrawn: {
    en: 'Withdrawn from the dossier of {symbol}. {what}',
    fr: 'Retiré du dossier de {symbol}. {what}',
  },
  wouldWithdraw: {
    en: 'This would be withdrawn from the dossier of {symbol}. {what}',
    fr: 'Ceci serait retiré du dossier de {symbol}. {what}',
  },
  what: { en: '{kind}: {facts}.', fr: '{kind}\u00a0: {facts}.' },
  history: {
    en: 'What was published before stays visible, as history.',
    fr: 'Ce qui a été publié reste visible dans l’historique.',
  },
};

function describe(sentence: Text, changed: ChangedEntry, language: Language): string {
  const { entry, symbol, kind, date, until, who, city, sum } = changed;
  const facts = [who, city, formatPeriod(date, until, language), sum && shownAmount(sum, language)];
  const what = fill(words.what, { kind: entryNames[kind], facts: facts.filter(Boolean).join(', ') });
  return fill(sentence, { symbol, entry: String(entry), what })[language];
}

const dossierDate = field.typedAs('text', (typed) => {
  if (isDossierDate(typed)) return typed;
  throw new field.BadField({
    en: 'must be written 1952, 1952-03 or 1952-03-14.',
    fr: 'doit s’écrire 1952, 1952-03 ou 1952-03-14.',
  });
});

const MAX_LINE = 300;

/** A name or a place, as long as a spreadsheet's may be. */
export const line = field.typedAs('text', (typed) => {
  if (typed !== '' && typed.length <= MAX_LINE) return typed.normalize('NFC').replaceAll(/\s+/g, ' ');
  throw new field.BadField(
    { en: 'must have 1 to {max} characters.', fr: 'doit compter de 1 à {max} caractères.' },
    { max: MAX_LINE },
  );
});

/** A field that keeps the entry's value when left out, and removes it (null) when given empty. */
function removable<Value>(given: field.Field<Value>): field.Field<Value | null | undefined> {
  const read = (typed: field.Typed): Value | null =>
    typeof typed === 'string' && typed.trim() === '' ? null : given.read(typed);
  return field.optional(field.emptiable({ ...given, read } as field.Field<Value | null>));
}

const kind = field.choice({ label: { en: 'Kind', fr: 'Rubrique' } }, entryNames);
const who = line({
  label: { en: 'Who', fr: 'Qui' },
  help: {
    en: 'The owner, venue, publication, examiner, custodian, insurer or holder of the title.',
    fr: 'Le propriétaire, le lieu, l’ouvrage, l’expert, le gardien, l’assureur ou le titulaire.',
  },
});
const date = dossierDate({
  label: { en: 'Date', fr: 'Date' },
  help: { en: '1952, 1952-03 or 1952-03-14.', fr: '1952, 1952-03 ou 1952-03-14.' },
});
const particulars = {
  until: removable(
    dossierDate({
      label: { en: 'Until', fr: 'Jusqu’à' },
      help: { en: 'For an insurance, its last day.', fr: 'Pour une assurance, son dernier jour.' },
    }),
  ),
  city: removable(line({ label: { en: 'City', fr: 'Ville' } })),
  details: removable(field.paragraph({ label: { en: 'Details', fr: 'Précisions en anglais' } })),
  detailsFr: removable(field.paragraph({ label: { en: 'French details', fr: 'Précisions en français' } })),
  sum: removable(field.amount({ label: { en: 'Sum insured', fr: 'Valeur assurée' } })),
  currency: field.optional(
    field.currency({
      en: 'Of that sum. Without it, the listing currency.',
      fr: 'Celle de cette valeur. À défaut, la devise de cotation.',
    }),
  ),
  document: field.optional(
    field.upload({
      label: { en: 'Document', fr: 'Document' },
      help: { en: 'A PDF, which anybody can read.', fr: 'Un PDF, que chacun pourra lire.' },
    }),
  ),
};

const entry = field.count({ positional: true, label: { en: 'Entry', fr: 'Pièce' } }, 1, 2 ** 31);

export const publicReason = field.explanation({
  label: { en: 'Reason', fr: 'Motif' },
  help: { en: 'Shown in the dossier’s history.', fr: 'Il figure dans l’historique du dossier.' },
});

const unsaved = (changed: ChangedEntry): ChangedEntry => ({ ...changed, entry: null });

export const dossierCommands = {
  'dossier add': changing<ChangedEntry>()({
    title: { en: 'Add to the dossier', fr: 'Ajouter au dossier' },
    summary: {
      en: 'Publish a provenance, exhibition, publication, condition report, custody, insurance or title deed.',
      fr: 'Publier une provenance, une exposition, un ouvrage, un constat, une garde, une assurance ou un acte de propriété.',
    },
    roles: openTo.operations,
    fields: { painting: paintingField, kind, who, date, ...particulars },
    hasDryRun: true,
    unsaved,
    says: (changed, done, language) => describe(done ? words.added : words.wouldAdd, changed, language),
  }),

  'dossier correct': changing<ChangedEntry>()({
    title: { en: 'Correct an entry', fr: 'Corriger une pièce' },
    summary: {
      en: 'Publish an entry in place of another, which stays visible as history.',
      fr: 'Publier une pièce à la place d’une autre, qui reste visible dans l’historique.',
    },
    roles: openTo.operations,
    fields: {
      entry,
      who: field.optional(who),
      date: field.optional(date),
      ...particulars,
      reason: publicReason,
    },
    hasDryRun: true,
    unsaved,
    says: (changed, done, language) =>
      `${describe(done ? words.added : words.wouldAdd, changed, language)}\n${words.history[language]}`,
  }),

  'dossier withdraw': changing<ChangedEntry>()({
    title: { en: 'Withdraw an entry', fr: 'Retirer une pièce' },
    summary: {
      en: 'Withdraw an entry, which stays visible as history.',
      fr: 'Retirer une pièce, qui reste visible dans l’historique.',
    },
    roles: openTo.operations,
    fields: { entry, reason: publicReason },
    hasDryRun: true,
    says: (changed, done, language) =>
      `${describe(done ? words.withdrawn : words.wouldWithdraw, changed, language)}\n${words.history[language]}`,
  }),

  'dossier show': reading<ShownDossier>()({
    title: { en: 'Dossier', fr: 'Dossier de l’œuvre' },
    summary: {
      en: 'Show a painting’s dossier, with its history.',
      fr: 'Le dossier d’un tableau, avec son historique.',
    },
    roles: openTo.allStaff,
    fields: { painting: paintingField },
  }),

  'dossier due': reading<{ paintings: DuePainting[]; total: number }>()({
    title: { en: 'Dossiers to update', fr: 'Dossiers à mettre à jour' },
    summary: {
      en: 'List the paintings whose insurance has lapsed, or whose valuation is over a year old.',
      fr: 'Les tableaux dont l’assurance a expiré, ou dont l’estimation a plus d’un an.',
    },
    roles: openTo.allStaff,
    fields: { limit: field.limit(field.MAX_COUNT), offset: field.offset },
  }),
};
