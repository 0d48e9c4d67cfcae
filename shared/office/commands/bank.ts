import { wireMoney } from '../../contract/wire.ts';
import { formatDay } from '../../format-day.ts';
import { currencies, money } from '../../money/money.ts';
import { fill, type Language, type Text, type TextParams } from '../../text.ts';
import {
  matchKinds,
  type BankLine,
  type Reconciliation,
  type StatementGap,
  type Suggestion,
} from '../bank-lines.ts';
import { changing, reading, shownAmount, type Amount } from '../command.ts';
import * as field from '../fields.ts';
import { openTo } from '../roles.ts';

export interface BankImport extends Reconciliation {
  /** The new lines. */
  readonly lines: readonly BankLine[];
  /** Of those: deposits credited now, other matches, and the rest. */
  readonly credited: number;
  readonly matched: number;
  readonly waiting: number;
  /** Left out: lines imported before, lines that the bank has not booked, and other accounts' statements. */
  readonly known: number;
  readonly pending: number;
  readonly other_accounts: readonly string[];
}

export interface ListedLines extends Reconciliation {
  readonly lines: readonly (BankLine & { readonly suggestions: readonly Suggestion[] })[];
  readonly total: number;
}

const sentences = {
  imported: {
    en: 'New lines: {lines}. Deposits credited: {credited}. Otherwise matched: {matched}. Waiting for a person: {waiting}.',
    fr: 'Nouvelles lignes : {lines}. Dépôts crédités : {credited}. Autres rapprochements : {matched}. À rapprocher : {waiting}.',
  },
  wouldImport: {
    en: 'New lines: {lines}. Deposits to credit: {credited}. Other matches: {matched}. Would wait for a person: {waiting}.',
    fr: 'Nouvelles lignes : {lines}. Dépôts à créditer : {credited}. Autres rapprochements : {matched}. Resteraient à rapprocher : {waiting}.',
  },
  more: { en: '…and {count} smaller.', fr: '…et {count} de moindre montant.' },
  known: { en: 'Left out, as already imported: {known}.', fr: 'Écartées, car déjà importées : {known}.' },
  pending: {
    en: 'Left out, as pending at the bank: {pending}.',
    fr: 'Écartées, car en attente à la banque : {pending}.',
  },
  others: {
    en: 'Left out, as another account’s: the statements of {accounts}.',
    fr: 'Écartés, car d’un autre compte : les relevés de {accounts}.',
  },
  gap: {
    en: 'There is a gap between the statements of {after} and {before}: lines worth {missing} are missing.',
    fr: 'Il y a un trou entre les relevés du {after} et du {before} : il manque des lignes pour {missing}.',
  },
  agrees: {
    en: 'The bank closed on {day} at {statement}, which agrees with the ledger.',
    fr: 'La banque clôture le {day} à {statement}, en accord avec les livres.',
  },
  differs: {
    en: 'The bank closed on {day} at {statement}, and the ledger has {ledger}. Waiting lines make {waiting}; unexplained: {unexplained}.',
    fr: 'La banque clôture le {day} à {statement}, et les livres portent {ledger}. Les lignes à rapprocher font {waiting} ; écart inexpliqué : {unexplained}.',
  },
  noBalance: {
    en: 'No file has given a closing balance to compare with the ledger’s.',
    fr: 'Aucun fichier n’a donné de solde de clôture à comparer à celui des livres.',
  },
  match: { en: 'Line {line}, {amount}: {what}.', fr: 'Ligne {line}, {amount} : {what}.' },
  booked: { en: 'It is booked.', fr: 'L’opération est comptabilisée.' },
  wouldBook: { en: 'It would be booked.', fr: 'L’opération serait comptabilisée.' },
  notBooked: { en: 'This adds nothing to the books.', fr: 'Cela n’ajoute rien aux livres.' },
  unmatched: {
    en: 'Line {line}, {amount}, waits again.',
    fr: 'La ligne {line}, de {amount}, est de nouveau à rapprocher.',
  },
  wouldUnmatch: {
    en: 'Line {line}, {amount}, would wait again.',
    fr: 'La ligne {line}, de {amount}, serait de nouveau à rapprocher.',
  },
} satisfies Record<string, Text>;

const say = (key: keyof typeof sentences, language: Language, params?: TextParams): string =>
  fill(sentences[key], params)[language];

export const describeGap = (gap: StatementGap, language: Language): string =>
  say('gap', language, {
    after: formatDay(gap.after, language),
    before: formatDay(gap.before, language),
    missing: shownAmount(gap.missing, language),
  });

export function describeReconciliation({ balances, gaps }: Reconciliation, language: Language): string[] {
  const shown = (amount: BankLine['amount']): string => shownAmount(amount, language);
  return [
    ...gaps.map((gap) => describeGap(gap, language)),
    ...balances.map(({ day, statement, ledger, waiting, unexplained }) =>
      say(waiting.value === 0 && unexplained.value === 0 ? 'agrees' : 'differs', language, {
        day: formatDay(day, language),
        statement: shown(statement),
        ledger: shown(ledger),
        waiting: shown(waiting),
        unexplained: shown(unexplained),
      }),
    ),
    ...(balances.length === 0 ? [say('noBalance', language)] : []),
  ];
}

export function describeImport(result: BankImport, done: boolean, language: Language): string[] {
  const { lines, credited, matched, waiting, known, pending, other_accounts } = result;
  return [
    say(done ? 'imported' : 'wouldImport', language, { lines: lines.length, credited, matched, waiting }),
    ...(known > 0 ? [say('known', language, { known })] : []),
    ...(pending > 0 ? [say('pending', language, { pending })] : []),
    ...(other_accounts.length > 0 ? [say('others', language, { accounts: other_accounts.join(', ') })] : []),
    ...describeReconciliation(result, language),
  ];
}

/** What a matched line is, with the member or the references concerned. */
export function describeMatches({ matches }: BankLine, language: Language): string {
  const [first] = matches;
  if (!first) return '';
  const names = matches.length > 1 ? [`× ${matches.length}`] : [first.email, first.reference].filter(Boolean);
  return `${matchKinds[first.kind][language]}${names.length > 0 ? ` (${names.join(', ')})` : ''}`;
}

/** Of what a line books, only a payout or a return has a reference that was not drawn on the way. */
const withoutDrawn = (line: BankLine): BankLine => ({
  ...line,
  matches: line.matches.map((match) =>
    match.booked && !['payout', 'return'].includes(match.kind) ? { ...match, reference: null } : match,
  ),
});

const MAX_CREDITS_NAMED = 10;

const isReturn = ({ matches }: BankLine): boolean =>
  matches.some(({ kind, booked }) => booked && kind === 'return');

const isCredit = ({ amount, matches }: BankLine): boolean =>
  amount.value > 0 && matches.some(({ booked }) => booked);

/** The deposits and returns that an import books, in the currency that has most. */
function creditedBy({ lines }: BankImport): Amount | null {
  const credits = lines.filter(isCredit).map(({ amount }) => wireMoney.decode(amount));
  const [largest] = currencies
    .map((currency) =>
      money(
        credits.reduce((sum, each) => sum + (each.currency === currency ? each.cents : 0), 0),
        currency,
      ),
    )
    .toSorted((one, other) => other.cents - one.cents);
  return largest && largest.cents > 0 ? wireMoney.encode(largest) : null;
}

/** For whoever approves an import: every return, and the largest deposits. */
function describeCredits({ lines }: BankImport, language: Language): string[] {
  const deposits = lines
    .filter((each) => isCredit(each) && !isReturn(each))
    .toSorted((one, other) => other.amount.value - one.amount.value);
  const count = deposits.length - MAX_CREDITS_NAMED;
  return [
    ...[...lines.filter(isReturn), ...deposits.slice(0, MAX_CREDITS_NAMED)].map(
      (each) => `• ${shownAmount(each.amount, language)} · ${describeMatches(each, language)}`,
    ),
    ...(count > 0 ? [say('more', language, { count })] : []),
  ];
}

const unsavedLines = ({ lines }: BankImport): BankLine[] =>
  lines.map((each) => ({ ...withoutDrawn(each), line: null }));

const line = field.count({ positional: true, label: { en: 'Line', fr: 'Ligne' } }, 1, 999_999_999_999);

const aboutLine = (given: BankLine, language: Language): TextParams => ({
  line: String(given.line),
  amount: shownAmount(given.amount, language),
});

export const anotherTransfer = field.flag({
  label: { en: 'It is another transfer', fr: 'C’est un autre virement' },
  help: {
    en: 'Book it even though an equal one was recorded lately.',
    fr: 'Le comptabiliser même si un virement égal a été enregistré récemment.',
  },
});

export const bankCommands = {
  'bank import': changing<BankImport>()({
    title: { en: 'Import a statement', fr: 'Importer un relevé' },
    summary: {
      en: 'Read the bank’s statement: credit deposits, and match payouts and returns.',
      fr: 'Lire le relevé de la banque : créditer les dépôts, rapprocher les versements et les retours.',
    },
    roles: openTo.operations,
    fields: {
      file: field.upload({
        positional: true,
        label: { en: 'Statement', fr: 'Relevé' },
        help: { en: 'A camt.053, MT940, CSV or XLSX file.', fr: 'Un fichier camt.053, MT940, CSV ou XLSX.' },
      }),
      currency: field.optional(
        field.currency({ en: 'For a CSV that names none.', fr: 'Pour un CSV qui n’en indique pas.' }),
      ),
      dates: field.optional(
        field.choice(
          {
            label: { en: 'Order of dates', fr: 'Ordre des dates' },
            help: { en: 'For a CSV that leaves it in doubt.', fr: 'Pour un CSV qui laisse un doute.' },
          },
          {
            'day-first': { en: 'Day first', fr: 'Le jour d’abord' },
            'month-first': { en: 'Month first', fr: 'Le mois d’abord' },
          },
        ),
      ),
    },
    amountOf: creditedBy,
    cautionOf: ({ lines }) => (lines.some(isReturn) ? 'It marks a payout as returned' : null),
    terms: (result, isLarge) => (isLarge || result.lines.some(isReturn) ? unsavedLines(result) : null),
    unsaved: (result) => ({ ...result, lines: unsavedLines(result) }),
    says: (result, done, language) =>
      [...describeImport(result, done, language), ...(done ? [] : describeCredits(result, language))].join(
        '\n',
      ),
  }),

  'bank lines': reading<ListedLines>()({
    title: { en: 'Bank lines', fr: 'Lignes bancaires' },
    summary: {
      en: 'List the statements’ lines, newest first, and compare the closing balance with the ledger’s.',
      fr: 'Les lignes des relevés, des plus récentes aux plus anciennes, et le solde comparé à celui des livres.',
    },
    roles: openTo.accountants,
    fields: {
      unmatched: field.flag({ label: { en: 'Only those that wait', fr: 'Seulement celles à rapprocher' } }),
      search: field.optional(
        field.text({
          label: { en: 'Words of the label, name or reference', fr: 'Libellé, nom ou référence' },
        }),
      ),
      limit: field.limit(50),
      offset: field.offset,
    },
  }),

  'bank match': changing<BankLine>()({
    title: { en: 'Match a line', fr: 'Rapprocher une ligne' },
    summary: {
      en: 'Say what a waiting line is. Money that the books already hold is not booked again.',
      fr: 'Dire ce qu’est une ligne en attente. Ce qui figure déjà dans les livres n’est pas recompté.',
    },
    roles: openTo.operations,
    fields: {
      line,
      kind: field.choice(
        {
          positional: true,
          label: { en: 'What it is', fr: 'Nature' },
          help: {
            en: 'The price of a whole painting is not matched here: open its offer, and give this line as its bank reference.',
            fr: 'Le prix d’un tableau entier ne se rapproche pas ici\u00a0: ouvrez son offre, avec cette ligne pour référence bancaire.',
          },
        },
        matchKinds,
      ),
      target: field.optional(
        field.text({
          positional: true,
          label: { en: 'Member or reference', fr: 'Membre ou référence' },
          help: {
            en: 'For a deposit, the member’s e-mail or transfer reference. For a payout, a return or what was recorded by hand, its reference.',
            fr: 'Pour un dépôt, l’e-mail ou la référence de virement du membre. Pour un versement, un retour ou une saisie à la main, sa référence.',
          },
        }),
      ),
      another: anotherTransfer,
    },
    amountOf: ({ amount, matches }) => (matches.some(({ booked }) => booked) ? amount : null),
    terms: (matched, isLarge) => (isLarge || isReturn(matched) ? withoutDrawn(matched) : null),
    unsaved: withoutDrawn,
    says(matched, done, language) {
      const books = matched.matches.some(({ booked }) => booked);
      return [
        say('match', language, { ...aboutLine(matched, language), what: describeMatches(matched, language) }),
        say(books ? (done ? 'booked' : 'wouldBook') : 'notBooked', language),
      ].join('\n');
    },
  }),

  'bank unmatch': changing<BankLine>()({
    title: { en: 'Undo a match', fr: 'Annuler un rapprochement' },
    summary: {
      en: 'Make a line wait again, and reverse the charge or transfer that its match booked.',
      fr: 'Remettre une ligne en attente, et contre-passer les frais ou le virement comptabilisés.',
    },
    roles: openTo.operations,
    fields: { line, reason: field.text({ label: { en: 'Reason', fr: 'Motif' } }) },
    terms: (unmatched) => unmatched,
    says: (unmatched, done, language) =>
      `${say(done ? 'unmatched' : 'wouldUnmatch', language, aboutLine(unmatched, language))}\n${describeMatches(unmatched, language)}`,
  }),
};
