import type { VoteRules } from '../../contract/exit-terms.ts';
import { describeTerms } from '../../offers/terms.ts';
import { fill, type Text } from '../../text.ts';
import { changing, shownAmount, type Amount } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { paintingField } from './painting-field.ts';
import { termsFields, termsOf, type SaleStanding } from './sale-terms.ts';

export interface Resumed {
  readonly painting_id: string;
  readonly symbol: string;
  /** How many orders of members. */
  readonly cancelled: number;
  readonly mark: Amount;
  /** The mark that a new price replaces. */
  readonly replaced: Amount | null;
  readonly market_halted: boolean;
}

const words = {
  opened: { en: '{title} is on sale.', fr: '{title} est en vente.' },
  wouldOpen: {
    en: '{title} would go on sale at {price} a part.',
    fr: '{title} serait mis en vente à {price} la part.',
  },
  fixed: { en: 'Its exit terms are fixed. {terms}', fr: 'Ses conditions de sortie sont fixées. {terms}' },
  wouldFix: {
    en: 'That would fix its exit terms for good. {terms}',
    fr: 'Ses conditions de sortie seraient alors définitives. {terms}',
  },
  closed: {
    en: '{title} is on resale. The issuer lists {parts}.',
    fr: '{title} est en revente. L’émetteur propose {parts}.',
  },
  wouldClose: {
    en: '{title} would move to resale for good. The issuer would list {parts}.',
    fr: '{title} passerait définitivement en revente. L’émetteur proposerait {parts}.',
  },
  halted: { en: 'Trading in {symbol} is halted.', fr: 'Les échanges sur {symbol} sont suspendus.' },
  allHalted: { en: 'The whole market is halted.', fr: 'Tout le marché est suspendu.' },
  allResumed: { en: 'The market trades again.', fr: 'Les échanges reprennent.' },
  wouldResumeAll: {
    en: 'The market would trade again, with its orders in place.',
    fr: 'Les échanges reprendraient, avec les ordres en place.',
  },
  resumed: {
    en: '{symbol} resumes at {price} a part. Orders cancelled: {cancelled}.',
    fr: '{symbol} reprend à {price} la part. Ordres annulés\u00a0: {cancelled}.',
  },
  wouldResume: {
    en: '{symbol} would resume at {price} a part. Orders to cancel: {cancelled}.',
    fr: '{symbol} reprendrait à {price} la part. Ordres à annuler\u00a0: {cancelled}.',
  },
  replaced: {
    en: 'That replaces {price}, and holders are told.',
    fr: 'Ce prix remplace {price}, et les détenteurs en sont avertis.',
  },
  stillHalted: { en: 'The whole market is still halted.', fr: 'Le marché entier reste suspendu.' },
};

const partPrice = (help: Text): field.Field<number | undefined> =>
  field.optional(field.amount({ label: { en: 'Price of a part', fr: 'Prix d’une part' }, help }));

export const saleCommands = {
  'sale open': changing<SaleStanding & { price: Amount; exit_terms: VoteRules }>()({
    title: { en: 'Open the sale', fr: 'Ouvrir la vente' },
    summary: {
      en: 'Put an announced painting on primary sale.',
      fr: 'Mettre en vente primaire un tableau annoncé.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      price: partPrice({
        en: 'Of one part, in its listing currency. Without it, the price that it has.',
        fr: 'Dans sa devise de cotation. À défaut, son prix actuel.',
      }),
      ...termsFields,
    },
    hasDryRun: true,
    says(sale, done, language) {
      const price = shownAmount(sale.price, language);
      const opened = fill(done ? words.opened : words.wouldOpen, { title: sale.title, price })[language];
      const exit = fill(done ? words.fixed : words.wouldFix, { terms: describeTerms(sale.exit_terms) });
      return [opened, ...(sale.deadline === null ? [] : [termsOf(sale)[language]]), exit[language]].join(
        '\n',
      );
    },
  }),

  'sale close': changing<{ painting_id: string; title: Text; listed: number }>()({
    title: { en: 'Close the sale', fr: 'Clore la vente' },
    summary: {
      en: 'End a stalled primary sale for good: resale opens, and the issuer lists the unsold parts.',
      fr: 'Clore définitivement une vente primaire qui stagne\u00a0: la revente s’ouvre, et l’émetteur y propose les parts invendues.',
    },
    roles: openTo.operations,
    fields: { painting: paintingField },
    hasDryRun: true,
    says({ title, listed }, done, language) {
      const parts = counted(listed, { en: 'part', fr: 'part' });
      return fill(done ? words.closed : words.wouldClose, { title, parts })[language];
    },
  }),

  halt: changing<{ painting_id: string | null; symbol: string | null }>()({
    title: { en: 'Halt trading', fr: 'Suspendre les échanges' },
    summary: {
      en: 'Stop trading in one painting, or in all. Members can still cancel.',
      fr: 'Arrêter les échanges sur un tableau, ou sur tous. Les membres peuvent encore annuler.',
    },
    roles: openTo.operations,
    fields: {
      painting: field.optional(paintingField),
      reason: field.text({
        label: { en: 'Reason', fr: 'Motif' },
        help: { en: 'What members read.', fr: 'Les membres le liront.' },
      }),
    },
    says: ({ symbol }, _done, language) =>
      (symbol === null ? words.allHalted : fill(words.halted, { symbol }))[language],
  }),

  resume: changing<Resumed | { painting_id: null }>()({
    title: { en: 'Resume trading', fr: 'Reprendre les échanges' },
    summary: {
      en: 'Restart trading in all paintings, or in one, whose orders are cancelled first.',
      fr: 'Reprendre les échanges sur tous les tableaux, ou sur un seul, dont les ordres sont d’abord annulés.',
    },
    roles: openTo.operations,
    fields: {
      painting: field.optional(paintingField),
      price: partPrice({
        en: 'A part’s new mark, or the new price of a primary sale. Holders are told.',
        fr: 'Le nouveau cours, ou le nouveau prix d’une vente primaire. Les détenteurs en sont avertis.',
      }),
    },
    // Only a price set by hand needs a second person.
    terms: (resumed) =>
      resumed.painting_id !== null && resumed.replaced ? [resumed.painting_id, resumed.mark] : null,
    says(resumed, done, language) {
      if (resumed.painting_id === null) return (done ? words.allResumed : words.wouldResumeAll)[language];
      const { symbol, cancelled, mark, replaced, market_halted } = resumed;
      const price = shownAmount(mark, language);
      return [
        fill(done ? words.resumed : words.wouldResume, { symbol, cancelled, price }),
        ...(replaced ? [fill(words.replaced, { price: shownAmount(replaced, language) })] : []),
        ...(market_halted ? [words.stillHalted] : []),
      ]
        .map((sentence) => sentence[language])
        .join(' ');
    },
  }),
};
