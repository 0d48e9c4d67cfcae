/** Words that French spells as English does, and proper names. Add one only if it is right in French. */
const SAME_IN_FRENCH = `action actions beancount blog catalogue charts cimaise client code com cookies
  copyright ctrl date dimensions documents english euro fractions français france gain ghostfolio google
  inc licence lightweight mail max message microsoft nature net notice notifications nov oct page part
  parts paypal performance portfolio prospectus provenance sept structure surface total tradingview
  transaction transactions type vol vote webp`;

/** Without placeholders, tags, addresses, references, capitalised codes, or words of one or two letters. */
function wordsOf(text: string): string[] {
  const prose = text.replaceAll(/\{\{.*?\}\}|\{\w+\}|<\/?\w+>|\S*[\d@]\S*|\b[A-Z]{2,}\b/g, ' ');
  return prose.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
}

/**
 * Those of the `french` phrases in which most words are also in `english`. Case, spaces, punctuation and figures
 * count for nothing, nor do the words of `SAME_IN_FRENCH` and of `names`, such as the artists'.
 */
export function untranslated(french: string[], english: string, names = ''): string[] {
  const neutral = new Set(wordsOf(`${SAME_IN_FRENCH} ${names}`));
  const inEnglish = new Set(wordsOf(english));
  return [...new Set(french)].filter((phrase) => {
    const words = wordsOf(phrase).filter((word) => !neutral.has(word));
    return 2 * words.filter((word) => inEnglish.has(word)).length > words.length;
  });
}
