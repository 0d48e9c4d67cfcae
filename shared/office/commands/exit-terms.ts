import type { Fraction, TermsSource, VoteRules } from '../../contract/exit-terms.ts';
import { describeTerms } from '../../offers/terms.ts';
import { fill, type Text } from '../../text.ts';
import { changing, reading } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { paintingField } from './painting-field.ts';

const MAX_VOTE_DAYS = 90;

export interface ShownTerms extends VoteRules {
  readonly painting_id: string;
  readonly symbol: string;
  readonly source: TermsSource;
  readonly contract: string | null;
}

const sources: Record<TermsSource, Text> = {
  planned: {
    en: 'These terms will be fixed when the sale opens.',
    fr: 'Ces conditions seront fixées à l’ouverture de la vente.',
  },
  sale: {
    en: 'These terms were fixed when the sale opened.',
    fr: 'Ces conditions ont été fixées à l’ouverture de la vente.',
  },
  none: {
    en: 'It was sold without exit terms, and no contract that gives some is recorded.',
    fr: 'Il a été vendu sans conditions de sortie, et aucun contrat n’en prévoyant n’est enregistré.',
  },
  contract: {
    en: 'They come from this contract: {contract}',
    fr: 'Elles viennent de ce contrat\u00a0: {contract}',
  },
};

export const describeSource = ({ source, contract }: ShownTerms): Text =>
  fill(sources[source], { contract: contract ?? '' });

const badShare = {
  en: 'must be a percentage from {least} to 100, such as 75%, or a fraction, such as 2/3.',
  fr: 'doit être un pourcentage de {least} à 100, comme 75\u00a0%, ou une fraction, comme 2/3.',
};

const share = (leastPercent: number): ReturnType<typeof field.typedAs<Fraction>> =>
  field.typedAs('text', (typed) => {
    const [, above, below] = /^(\d{1,4})\s*\/\s*(\d{1,4})$/.exec(typed) ?? [];
    const percent = /^(\d{1,3}(?:[.,]\d\d?)?)\s*%?$/.exec(typed)?.[1];
    const [numerator, denominator] =
      percent === undefined ? [Number(above), Number(below)] : [field.hundredthsOf(percent), 10_000];
    // A bare 1 may as well mean all of them.
    const isClear = typed !== '1' && numerator > 0;
    if (isClear && numerator <= denominator && numerator * 100 >= denominator * leastPercent)
      return { numerator, denominator };
    throw new field.BadField(badShare, { least: leastPercent });
  });

export const exitTermsCommands = {
  'terms show': reading<ShownTerms>()({
    title: { en: 'Exit terms', fr: 'Conditions de sortie' },
    summary: {
      en: 'Show how a painting’s holders decide on an offer for the whole of it.',
      fr: 'La façon dont les détenteurs d’un tableau se prononcent sur une offre pour sa totalité.',
    },
    roles: openTo.allStaff,
    fields: { painting: paintingField },
  }),

  'terms set': changing<ShownTerms>()({
    title: { en: 'Set the exit terms', fr: 'Fixer les conditions de sortie' },
    summary: {
      en: 'Set a painting’s exit terms before its sale opens, or record the contract of one that was sold without any.',
      fr: 'Fixer les conditions de sortie d’un tableau avant sa vente, ou enregistrer le contrat d’un tableau vendu sans.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      days: field.optional(
        field.count(
          { label: { en: 'Days that a vote lasts', fr: 'Durée d’un vote, en jours' } },
          1,
          MAX_VOTE_DAYS,
        ),
      ),
      quorum: field.optional(
        share(1)({
          label: { en: 'Quorum', fr: 'Quorum requis' },
          help: {
            en: 'The share of the parts that must vote, such as 50%.',
            fr: 'La proportion des parts qui doit voter, par exemple 50\u00a0%.',
          },
        }),
      ),
      majority: field.optional(
        share(50)({
          label: { en: 'Majority', fr: 'Majorité' },
          help: {
            en: 'The share of those that must accept, such as 2/3.',
            fr: 'La proportion de celles-ci qui doit accepter, par exemple 2/3.',
          },
        }),
      ),
      contract: field.optional(
        field.partyName({
          label: { en: 'Contract', fr: 'Contrat' },
          help: {
            en: 'For a painting already sold: the name and date of what its holders signed. They are told.',
            fr: 'Pour un tableau déjà vendu\u00a0: le nom et la date de ce qu’ont signé ses détenteurs. Ils en sont informés.',
          },
        }),
      ),
    },
    // A contract lets some holders sell the parts of the others.
    terms: (terms) => (terms.contract === null ? null : terms),
    says: (terms, _done, language) =>
      `${terms.symbol}. ${describeTerms(terms)[language]}\n${describeSource(terms)[language]}`,
  }),
};
