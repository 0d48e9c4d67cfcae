import { fold } from '#shared/text.ts';

/** What French and English banks call each column, folded. Where a file has several of a kind, the earlier pattern wins. */
const HEADINGS = {
  day: [
    /^(date (de )?(comptabilisation|comptable|compta)|dateop|(booking|booked|posting|posted|post|completed) date|date (completed|posted|booked))$/,
    /^(date|date (de l |d )?(operation|ope|op|transaction)|(transaction|operation|entry) date|date of transaction)$/,
    /^(date (de )?valeur|dateval|value date|settlement date)$/,
  ],
  amount: [
    /^(montant total ttc|total amount( incl vat)?|net)$/,
    /^(montant( (de l |de la )?(operation|transaction))?|(transaction )?amount)$/,
    /^value$/,
  ],
  debit: [/^((montant )?debits?|debit amount|(paid|money) out|out|withdrawals?|sorties?|depenses?)$/],
  credit: [/^((montant )?credits?|credit amount|(paid|money) in|in|deposits?|entrees?|recettes?)$/],
  direction: [/^(sens|debit credit|credit debit|d c|c d|dr cr|cr dr|credit debit indicator)$/],
  currency: [/^(devise|monnaie|currency|ccy)$/],
  balance: [/^(solde( comptable| courant)?|(running |account ?)?balance|running bal)$/],
  status: [/^(statut|etat|status|state)$/],
  bankReference: [
    /^((transaction|bank|operation|transferwise) (id|reference)|(id|identifiant|reference|numero) (de l |de la |de |d )?(operation|transaction)|reference (bancaire|banque)|fitid|id)$/,
  ],
  partyName: [
    /^(counter ?party( name)?|(nom de la )?contrepartie|payer( name)?|emetteur|donneur d ordre|tiers)$/,
    /^(name|nom|payee( name)?|beneficiaire)$/,
  ],
  partyIban: [
    /^((counter ?party|payer) (iban|account)|(iban|compte) (de la |du )?(contrepartie|tiers|emetteur))$/,
  ],
  account: [/^(account( number| no|num| iban)?|(numero de |n de |n |no de |iban du )?compte)$/],
  label: [
    /^(libelle|intitule|description|details?|memo|narrative|motif|communication|objet|label|message|notes?|remittance|informations? complementaires?|reference|payment reference|transaction (description|details|narrative))\b/,
  ],
} as const satisfies Record<string, readonly RegExp[]>;

export type Column = keyof typeof HEADINGS;

/** Without its currency and its punctuation: `Débit (EUR)` is `debit`. */
function plain(heading: string): string {
  return fold(heading.slice(0, 100).replaceAll(/[°\p{Sc}]/gu, ' '))
    .replaceAll(/\b(en |in )?(eur|euros?|usd|gbp|chf|utc)\b/g, '')
    .replaceAll(/[^a-z\d]+/g, ' ')
    .trim();
}

export function knowsHeading(heading: string): boolean {
  const name = plain(heading);
  return Object.values(HEADINGS).some((patterns) => patterns.some((pattern) => pattern.test(name)));
}

/** The positions of the columns of one kind, the best first. */
export function columnsOf(headings: readonly string[], column: Column): number[] {
  const names = headings.map(plain);
  return HEADINGS[column].flatMap((pattern) => names.flatMap((name, at) => (pattern.test(name) ? at : [])));
}

/** French and British banks write the day first, and their headings give them away. */
export function writesDayFirst(headings: readonly string[]): boolean {
  return headings.some((heading) =>
    /^(libelle|montant|solde|devise|date (de|d|operation|valeur)|sort code|paid in|money in|subcategory)\b/.test(
      plain(heading),
    ),
  );
}
