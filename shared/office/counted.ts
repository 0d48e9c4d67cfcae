import { formatCount } from '../money/format.ts';
import { inEachLanguage, type Text } from '../text.ts';

/** `3 bad rows`. In French every word takes an s, unless the plural is given. */
export function counted(count: number, one: Text, frenchPlural = one.fr.replaceAll(/\S+/g, '$&s')): Text {
  const noun = { en: count === 1 ? one.en : `${one.en}s`, fr: count < 2 ? one.fr : frenchPlural };
  return inEachLanguage((language) => `${formatCount(count, language)} ${noun[language]}`);
}
