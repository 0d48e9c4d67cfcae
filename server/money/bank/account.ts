import type { Context } from '#server/platform/context.ts';
import { readSettings } from '#server/platform/settings.ts';
import { quote } from '#server/platform/spreadsheets/problem.ts';
import type { Currency } from '#shared/money/money.ts';
import { ourCurrency } from '../payments/amounts.ts';
import { compact, isIban, refusal, type Statement } from './files/statement.ts';

const EURO_COUNTRIES = 'AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC MT NL PT SI SK SM VA'.split(
  ' ',
);

export type OurStatement = Omit<Statement, 'currency'> & { readonly currency: Currency };

/** Without the bank's code before it, or the currency after it. */
function numberOf(account: string): string {
  const parts = account.split('/').map((part) => compact(part).replace(/(?<=\d)(EUR|USD)$|^(EUR|USD)$/, ''));
  return parts.findLast(Boolean) ?? '';
}

/** A file may give a national account number, which is part of the IBAN. */
export function isSameAccount(one: string, other: string): boolean {
  const [short = '', long = ''] = [one, other].map(numberOf).toSorted((a, b) => a.length - b.length);
  if (isIban(short)) return short === long;
  const significant = short.replace(/^0+/, '');
  return significant.length >= 5 ? long.includes(significant) : short === long;
}

/**
 * The statements of the house's account, which is the one in the settings, or else the one imported so far. Refuses a
 * file that has none, or whose currency the ledger does not keep.
 */
export async function ourStatements(
  context: Context,
  statements: readonly Statement[],
  given: Currency | undefined,
): Promise<{ ours: OurStatement[]; others: string[] }> {
  const earlier = await context.db
    .selectFrom('bank_statements')
    .select(['account', 'currency'])
    .distinct()
    .execute();
  const { bank_iban } = await readSettings(context);
  const house = bank_iban ?? [...earlier, ...statements].find(({ account }) => account !== null)?.account;
  const isOurs = ({ account }: Statement): boolean => !account || !house || isSameAccount(account, house);
  const others = [...new Set(statements.flatMap((each) => (isOurs(each) ? [] : quote(each.account ?? ''))))];
  if (others.length > 0 && !statements.some(isOurs)) {
    throw refusal(
      {
        en: 'This is another account’s file: it is for {others}, and the marketplace’s account is {house}. Nothing was imported.',
        fr: 'Ce fichier est celui d’un autre compte : il concerne {others}, et le compte de la place de marché est {house}. Rien n’a été importé.',
      },
      { others: others.slice(0, 3).join(', '), house: house ?? '' },
    );
  }

  const seen = new Set(earlier.map(({ currency }) => currency));
  if (EURO_COUNTRIES.includes(house?.slice(0, 2) ?? '') && seen.size === 0) seen.add('EURO');
  const usual = given ?? (seen.size === 1 ? [...seen][0] : undefined);
  const ours = statements.filter(isOurs).map((statement) => {
    const currency = statement.currency === null ? usual : ourCurrency(statement.currency);
    if (currency) return { ...statement, currency };
    throw refusal(
      statement.currency === null
        ? {
            en: 'The file does not name its currency. Give it (--currency).',
            fr: 'Le fichier n’indique pas sa devise. Précisez-la.',
          }
        : {
            en: 'The statement is in {currency}, and the ledger keeps only euros and US dollars.',
            fr: 'Le relevé est en {currency}, et les livres ne tiennent que l’euro et le dollar américain.',
          },
      { currency: quote(statement.currency ?? '') },
    );
  });
  return { ours, others };
}
