import type { Dossier, Retraction } from '#shared/contract/dossier.ts';
import { labelIn } from '#shared/contract/growth.ts';
import { entryNames } from '#shared/dossier.ts';
import { formatMoney } from '#shared/money/format.ts';
import type { Holding } from '#shared/register/statement.ts';
import { languages, type Language, type Text } from '#shared/text.ts';

const texts = {
  valuation: { en: 'Valuation', fr: 'Estimation' },
  corrected: { en: 'SINCE CORRECTED', fr: 'CORRIGÉ DEPUIS' },
  withdrawn: { en: 'SINCE WITHDRAWN', fr: 'RETIRÉ DEPUIS' },
  unsigned: {
    en: 'The dossier, as the holder’s terminal last received it. This text is not signed.',
    fr: 'Le dossier, tel que le terminal du titulaire l’a reçu en dernier. Ce texte n’est pas signé.',
  },
} as const satisfies Record<string, Text>;

function inLanguage(
  { symbol, title, artist }: Holding,
  { entries, valuations }: Dossier,
  language: Language,
): string {
  const item = (
    heading: string,
    lines: (string | null)[],
    document: string | null,
    retraction: Retraction | null,
  ): string =>
    [
      heading,
      ...lines,
      document && `SHA-256 ${/[\da-f]{64}/.exec(document)?.[0]}`,
      retraction &&
        `${texts[retraction.corrected ? 'corrected' : 'withdrawn'][language]} (${retraction.reason})`,
    ]
      .filter(Boolean)
      .join('\n  ');
  return [
    `${symbol} · ${title[language]} · ${artist}\n${texts.unsigned[language]}`,
    ...entries.map(({ kind, date, until, who, city, details, sum, document, retraction }) =>
      item(
        `${labelIn(entryNames, kind)[language]} · ${until ? `${date} – ${until}` : date}`,
        [who, city, details[language], sum && formatMoney(sum, language)],
        document,
        retraction,
      ),
    ),
    ...valuations.map(({ date, value, appraiser, method, document, retraction }) =>
      item(
        `${texts.valuation[language]} · ${date}`,
        [formatMoney(value, language), appraiser, method[language]],
        document,
        retraction,
      ),
    ),
  ].join('\n\n');
}

/** In each language, one after the other. */
export function dossierText(holding: Holding, dossier: Dossier): string {
  return `${languages.map((language) => inLanguage(holding, dossier, language)).join(`\n\n${'='.repeat(72)}\n\n`)}\n`;
}
