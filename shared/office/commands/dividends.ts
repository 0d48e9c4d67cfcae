import { fill, type Text } from '../../text.ts';
import { amountText, changing, reading, type Amount } from '../command.ts';
import { counted } from '../counted.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';
import { paintingField } from './painting-field.ts';

export const FIRST_DIVIDEND_YEAR = 2000;
const HOLDERS_SHOWN = 20;

/** The command found its own work half done, and finished it. */
export interface Finished {
  readonly resumed: true;
  readonly reference: string;
}

/** Who gets what of an amount paid for all a painting's parts. */
export interface SharedOut {
  readonly issuer: { readonly parts: number; readonly amount: Amount };
  readonly holders: readonly {
    readonly member_id: string;
    readonly email: string;
    readonly parts: number;
    readonly amount: Amount;
    readonly paid: Amount;
  }[];
}

export interface DividendPaid extends SharedOut {
  readonly reference: string | null;
  readonly painting_id: string;
  readonly symbol: string;
  readonly title: Text;
  readonly parts: number;
  readonly year: number;
  readonly amount: Amount;
  readonly per_part: Amount;
  readonly usd_per_euro: number | null;
}

export interface DividendReversed {
  readonly reference: string | null;
  readonly dividend: string;
  readonly symbol: string;
  readonly year: number;
  readonly amount: Amount;
  readonly issuer_amount: Amount;
  readonly holders: number;
  readonly debtors: readonly { readonly email: string; readonly owed: Amount }[];
}

export interface DividendRow {
  readonly reference: string;
  readonly painting_id: string;
  readonly symbol: string;
  readonly year: number;
  readonly t: string;
  readonly amount: Amount;
  readonly issuer_amount: Amount;
  readonly holders: number;
  readonly state: 'paying' | 'paid' | 'reversing' | 'reversed';
  readonly reversal: string | null;
}

const partsOf = (count: number): Text => counted(count, { en: 'part', fr: 'part' });

const words = {
  finished: {
    en: 'Finished {reference}, which an earlier run had begun.',
    fr: '{reference}, commencé auparavant, est terminé.',
  },
  dividend: {
    en: '{year} dividend of {symbol}, {title}: {amount} for {parts}.',
    fr: 'Dividende {year} de {symbol}, {title}\u00a0: {amount} pour {parts}.',
  },
  share: { en: '  {who}: {parts}, {amount}{converted}', fr: '  {who}\u00a0: {parts}, {amount}{converted}' },
  converted: { en: ', paid as {paid}', fr: ', soit {paid} versés' },
  others: { en: '  and {others}', fr: '  et {others}' },
  paid: { en: 'Paid as {reference}.', fr: 'Versé sous la référence {reference}.' },
  taken: {
    en: '{year} dividend of {symbol}, {dividend}: {amount} {verb} taken back from {holders}{issuer}.',
    fr: 'Dividende {year} de {symbol}, {dividend}\u00a0: la somme de {amount} {verb} reprise à {holders}{issuer}.',
  },
  owes: { en: '  {email} owes {owed} of it', fr: '  {email} en doit {owed}' },
  wouldOwe: { en: '  {email} would owe {owed} of it', fr: '  {email} en devrait {owed}' },
  reversed: {
    en: 'Reversed as {reference}. That year can be paid again.',
    fr: 'Annulé sous la référence {reference}. Cette année peut de nouveau être versée.',
  },
};

function firstOf(lines: readonly Text[], other: Text): Text[] {
  const left = lines.length - HOLDERS_SHOWN;
  const others = left > 0 ? [fill(words.others, { others: counted(left, other) })] : [];
  return [...lines.slice(0, HOLDERS_SHOWN), ...others];
}

export function describeShares({ holders, issuer }: SharedOut): Text[] {
  const shares = holders.map(({ email, parts, amount, paid }) =>
    fill(words.share, {
      who: email,
      parts: partsOf(parts),
      amount: amountText(amount),
      converted: paid.curr === amount.curr ? '' : fill(words.converted, { paid: amountText(paid) }),
    }),
  );
  const unsold = fill(words.share, {
    who: { en: 'the issuer', fr: 'l’émetteur' },
    parts: counted(issuer.parts, { en: 'unsold part', fr: 'part invendue' }),
    amount: amountText(issuer.amount),
    converted: '',
  });
  return [
    ...firstOf(shares, { en: 'other holder', fr: 'autre détenteur' }),
    ...(issuer.parts > 0 ? [unsold] : []),
  ];
}

function describePayment(dividend: DividendPaid): Text[] {
  const { reference, symbol, title, year } = dividend;
  const [amount, parts] = [amountText(dividend.amount), partsOf(dividend.parts)];
  return [
    fill(words.dividend, { year: String(year), symbol, title, amount, parts }),
    ...describeShares(dividend),
    ...(reference ? [fill(words.paid, { reference })] : []),
  ];
}

function describeReversal(reversal: DividendReversed, done: boolean): Text[] {
  const { reference, dividend, symbol } = reversal;
  const debts = reversal.debtors.map(({ email, owed }) =>
    fill(done ? words.owes : words.wouldOwe, { email, owed: amountText(owed) }),
  );
  return [
    fill(words.taken, {
      year: String(reversal.year),
      symbol,
      dividend,
      amount: amountText(reversal.amount),
      verb: done ? { en: 'was', fr: 'a été' } : { en: 'would be', fr: 'serait' },
      holders: counted(reversal.holders, { en: 'holder', fr: 'détenteur' }),
      issuer: reversal.issuer_amount.value === 0 ? '' : { en: ' and the issuer', fr: ' et à l’émetteur' },
    }),
    ...firstOf(debts, { en: 'other debtor', fr: 'autre débiteur' }),
    ...(reference ? [fill(words.reversed, { reference })] : []),
  ];
}

export const finished = ({ reference }: Finished): Text[] => [fill(words.finished, { reference })];

const yearField = (help: Text): field.Field<number> =>
  field.count({ label: { en: 'Year', fr: 'Année' }, help }, FIRST_DIVIDEND_YEAR, 9999);

export const dividendCommands = {
  'dividends pay': changing<DividendPaid | Finished>()({
    title: { en: 'Pay a dividend', fr: 'Verser un dividende' },
    summary: {
      en: 'Share a year’s dividend among those who hold a painting’s parts now.',
      fr: 'Répartir le dividende d’une année entre ceux qui détiennent aujourd’hui les parts d’un tableau.',
    },
    roles: openTo.operations,
    fields: {
      painting: paintingField,
      year: yearField({
        en: 'The year that it is for. A painting pays once for each.',
        fr: 'L’année concernée. Un tableau ne verse qu’un dividende par an.',
      }),
      amount: field.amount({
        label: { en: 'Amount', fr: 'Montant' },
        help: {
          en: 'For all the parts together, in the painting’s listing currency.',
          fr: 'Pour l’ensemble des parts, dans la devise de cotation du tableau.',
        },
      }),
    },
    amountOf: (paid) => ('resumed' in paid ? null : paid.amount),
    // Not the holders: parts go on trading while the proposal waits.
    terms: (paid) => ('resumed' in paid ? paid : [paid.painting_id, paid.year, paid.amount]),
    unsaved: (paid) => ('resumed' in paid ? paid : { ...paid, reference: null }),
    says: (paid, _done, language) =>
      ('resumed' in paid ? finished(paid) : describePayment(paid)).map((line) => line[language]).join('\n'),
  }),

  'dividends reverse': changing<DividendReversed | Finished>()({
    title: { en: 'Reverse a dividend', fr: 'Annuler un dividende' },
    summary: {
      en: 'Take a dividend back from its holders, so that its year can be paid again.',
      fr: 'Reprendre un dividende à ses bénéficiaires, pour pouvoir verser de nouveau cette année-là.',
    },
    roles: openTo.operations,
    fields: {
      dividend: field.text({
        positional: true,
        label: { en: 'Dividend', fr: 'Dividende' },
        help: {
          en: 'Its reference, or else its painting’s symbol or id, with the year.',
          fr: 'Sa référence, ou bien le symbole de son tableau, avec l’année.',
        },
      }),
      year: field.optional(yearField({ en: 'The year that it was for.', fr: 'L’année concernée.' })),
      reason: field.text({
        label: { en: 'Reason', fr: 'Motif' },
        help: { en: 'Why. Each holder reads it.', fr: 'Chaque détenteur le lira.' },
      }),
    },
    amountOf: (reversal) => ('resumed' in reversal ? null : reversal.amount),
    terms: (reversal) => ('resumed' in reversal ? reversal : [reversal.dividend, reversal.amount]),
    unsaved: (reversal) => ('resumed' in reversal ? reversal : { ...reversal, reference: null }),
    says: (reversal, done, language) =>
      ('resumed' in reversal ? finished(reversal) : describeReversal(reversal, done))
        .map((line) => line[language])
        .join('\n'),
  }),

  'dividends list': reading<{ dividends: DividendRow[]; total: number }>()({
    title: { en: 'Dividends', fr: 'Dividendes' },
    summary: {
      en: 'List the dividends paid, oldest first.',
      fr: 'Les dividendes versés, du plus ancien au plus récent.',
    },
    roles: openTo.allStaff,
    fields: {
      painting: field.optional(paintingField),
      newestFirst: field.flag({ label: { en: 'Newest first', fr: 'Les plus récents d’abord' } }),
      limit: field.limit(field.MAX_COUNT),
      offset: field.offset,
    },
  }),
};
