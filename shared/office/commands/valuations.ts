import { formatDay } from '../../format-day.ts';
import { fill, type Text } from '../../text.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { line, publicReason } from './dossier.ts';
import { paintingField } from './painting-field.ts';

interface Dated {
  readonly painting_id: string;
  readonly symbol: string;
  readonly date: string;
}

export interface Valuation extends Dated {
  readonly part_price: Amount;
  readonly value: Amount;
  /** Empty if not known, as is `method`. */
  readonly appraiser: string;
  readonly method: Text;
  readonly document: string | null;
}

const words = {
  valued: {
    en: '{symbol} on {date}: {part} a part, so {value} in all.',
    fr: '{symbol} au {date}\u00a0: {part} la part, soit {value} en tout.',
  },
  appraised: { en: ' Appraisal: {appraisal}.', fr: ' Expertise\u00a0: {appraisal}.' },
  replaced: { en: ' It was {part} a part.', fr: ' C’était {part} la part.' },
  removed: {
    en: '{symbol} is no longer valued at {part} a part on {date}.',
    fr: '{symbol} n’est plus estimé à {part} la part au {date}.',
  },
  wouldRemove: {
    en: '{symbol} would no longer be valued at {part} a part on {date}.',
    fr: '{symbol} ne serait plus estimé à {part} la part au {date}.',
  },
};

const dateLabel = { en: 'Date', fr: 'Date' };

/** A valuation can set the mark, so changing one takes a second person. */
export const valuationCommands = {
  'valuations record': changing<Valuation & { replaced: Amount | null }>()({
    title: { en: 'Record a valuation', fr: 'Saisir une estimation' },
    summary: {
      en: 'Record what a painting was worth on a day. A second one for that day corrects the first.',
      fr: 'Enregistrer ce que valait un tableau un jour donné. Une seconde estimation du même jour corrige la première.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      value: field.optional(
        field.amount({
          label: { en: 'Value', fr: 'Valeur' },
          help: {
            en: 'Of the whole painting, in its listing currency.',
            fr: 'Celle du tableau entier, dans sa devise de cotation.',
          },
        }),
      ),
      partPrice: field.optional(
        field.amount({
          label: { en: 'Part price', fr: 'Prix d’une part' },
          help: { en: 'Of one part, instead.', fr: 'À la place de la valeur.' },
        }),
      ),
      date: field.optional(
        field.day({ label: dateLabel, help: { en: 'Without it, today.', fr: 'À défaut, aujourd’hui.' } }),
      ),
      appraiser: field.optional(line({ label: { en: 'Appraiser', fr: 'Expert' } })),
      method: field.optional(line({ label: { en: 'Method', fr: 'Méthode en anglais' } })),
      methodFr: field.optional(line({ label: { en: 'French method', fr: 'Méthode en français' } })),
      document: field.optional(
        field.upload({
          label: { en: 'Report', fr: 'Rapport' },
          help: { en: 'A PDF, which anybody can read.', fr: 'Un PDF, que chacun pourra lire.' },
        }),
      ),
      reason: field.optional({
        ...publicReason,
        label: { en: 'Reason for a correction', fr: 'Motif d’une correction' },
      }),
    },
    terms: ({ painting_id, date, part_price }) => [painting_id, date, part_price],
    says({ symbol, date, part_price, value, appraiser, method, replaced }, _done, language) {
      const part = shownAmount(part_price, language);
      const appraisal = [appraiser, method[language]].filter(Boolean).join(', ');
      const valued =
        fill(words.valued, {
          symbol,
          date: formatDay(date, language),
          part,
          value: shownAmount(value, language),
        })[language] + (appraisal && fill(words.appraised, { appraisal })[language]);
      if (!replaced || replaced.value === part_price.value) return valued;
      return valued + fill(words.replaced, { part: shownAmount(replaced, language) })[language];
    },
  }),

  'valuations remove': changing<Dated & { removed: Amount }>()({
    title: { en: 'Remove a valuation', fr: 'Supprimer une estimation' },
    summary: {
      en: 'Remove a painting’s valuation of one day.',
      fr: 'Supprimer l’estimation d’un tableau pour un jour donné.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      date: field.day({ label: dateLabel }),
      reason: field.optional(publicReason),
    },
    terms: (removal) => removal,
    says: ({ symbol, date, removed }, done, language) =>
      fill(done ? words.removed : words.wouldRemove, {
        symbol,
        date: formatDay(date, language),
        part: shownAmount(removed, language),
      })[language],
  }),

  'valuations list': reading<{ valuations: (Valuation & { title: string })[]; total: number }>()({
    title: { en: 'Valuations', fr: 'Estimations' },
    summary: {
      en: 'List valuations, by painting and date.',
      fr: 'Les estimations, par tableau et par date.',
    },
    roles: openTo.allStaff,
    fields: {
      painting: field.optional(paintingField),
      newestFirst: field.flag({ label: { en: 'Newest first', fr: 'Les plus récentes d’abord' } }),
      limit: field.limit(field.MAX_COUNT),
      offset: field.offset,
    },
  }),
};
