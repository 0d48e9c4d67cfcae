import { formatCount } from './money/format.ts';
import { fill, inEachLanguage, type Text } from './text.ts';

const words = {
  none: { en: 'The sale has no deadline.', fr: 'La vente n’a pas de date limite.' },
  deadline: {
    en: 'The sale ends on {day} at midnight UTC at the latest, and resale then opens.',
    fr: 'La vente prend fin au plus tard le {day} à minuit UTC, et la revente s’ouvre alors.',
  },
  minimum: {
    en: 'The sale ends on {day} at midnight UTC at the latest. Its minimum in parts is {minimum}: if fewer are sold by then, every buyer is refunded, fees included.',
    fr: 'La vente prend fin au plus tard le {day} à minuit UTC. Son minimum en parts est de {minimum}\u00a0: s’il n’est pas atteint d’ici là, chaque acheteur est remboursé, frais compris.',
  },
};

interface Terms {
  /** The midnight that ends the last day. */
  readonly deadline: number | null;
  /** In parts, while it is still to be reached. */
  readonly minimum: number | null;
}

/** A primary sale's terms, for a mail or an operator. */
export function describeTerms({ deadline, minimum }: Terms): Text {
  if (deadline === null) return words.none;
  return fill(minimum === null ? words.deadline : words.minimum, {
    day: inEachLanguage((language) =>
      new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(deadline - 1),
    ),
    minimum: inEachLanguage((language) => formatCount(minimum ?? 0, language)),
  });
}
