// What the log hashes of a dossier's entry and of a vote. Both take what the API gives, so a terminal gets the same hash.
import { isoCode, type Money } from '../money/money.ts';
import type { Facts } from './entry.ts';

/** Takes a title deed or an insurance record. Its document's path holds that file's SHA-256. */
export function dossierFacts(entry: {
  readonly date: string;
  readonly until: string | null;
  readonly who: string;
  readonly city: string;
  readonly details: { readonly en: string; readonly fr: string };
  readonly sum: Money | null;
  readonly document: string | null;
}): Facts {
  const { date, until, who, city, details, sum, document } = entry;
  return {
    date,
    until,
    who,
    city,
    details_en: details.en,
    details_fr: details.fr,
    sum_cents: sum && sum.cents,
    currency: sum && isoCode(sum.currency),
    document: document && document.replace(/^files\/|\.\w+$/g, ''),
  };
}

/** Takes what a dossier says of a title deed or an insurance record that was withdrawn or corrected. */
export function retractionFacts(retraction: {
  readonly at: number;
  readonly corrected: boolean;
  readonly reason: string;
}): Facts {
  const { at, corrected, reason } = retraction;
  return { at, outcome: corrected ? 'corrected' : 'withdrawn', reason };
}

/** Takes an offer whose votes were counted. It names neither the buyer nor any voter. */
export function voteFacts(offer: {
  readonly offer_id: string;
  readonly price: Money;
  readonly closed_at: number | null;
  readonly eligible_part: number;
  readonly tally: {
    readonly accepted_part: number;
    readonly refused_part: number;
    readonly quorum_met: boolean;
    readonly majority_met: boolean;
  };
}): Facts {
  const { offer_id, price, closed_at, eligible_part, tally } = offer;
  return {
    offer: offer_id,
    price_cents: price.cents,
    currency: isoCode(price.currency),
    closed_at,
    eligible: eligible_part,
    accepted: tally.accepted_part,
    refused: tally.refused_part,
    result: tally.quorum_met && tally.majority_met ? 'accepted' : 'refused',
  };
}
