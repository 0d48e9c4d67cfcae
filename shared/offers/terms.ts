import type { Fraction, VoteRules } from '../contract/exit-terms.ts';
import type { Tally } from '../contract/offers.ts';
import { fill, type Text } from '../text.ts';

export const DEFAULT_RULES: VoteRules = {
  vote_days: 7,
  quorum: { numerator: 1, denominator: 2 },
  majority: { numerator: 2, denominator: 3 },
};

const ALL: Fraction = { numerator: 1, denominator: 1 };

export const EVERY_PART: VoteRules = { ...DEFAULT_RULES, quorum: ALL, majority: ALL };

/** The fewest of `parts` that make up a share. */
export function partsNeeded({ numerator, denominator }: Fraction, parts: number): number {
  return Math.ceil((parts * numerator) / denominator);
}

/** Exactly the quorum, or exactly the majority, is enough. */
export function outcomeOf(
  { quorum, majority }: VoteRules,
  { eligible, voted, accepted }: Readonly<Record<'eligible' | 'voted' | 'accepted', number>>,
): Tally {
  return {
    accepted_part: accepted,
    refused_part: voted - accepted,
    quorum_met: voted >= partsNeeded(quorum, eligible),
    majority_met: accepted >= partsNeeded(majority, voted) && (voted > 0 || eligible === 0),
  };
}

/** A percentage where two decimals say it exactly, and otherwise a fraction. */
export function shareText({ numerator, denominator }: Fraction): Text {
  const fraction = `${numerator}/${denominator}`;
  if ((numerator * 10_000) % denominator !== 0) return { en: fraction, fr: fraction };
  const percent = String((numerator * 10_000) / denominator / 100);
  return { en: `${percent}%`, fr: `${percent.replace('.', ',')}\u00a0%` };
}

const sentences = {
  shares: {
    en: 'A vote lasts {days}. At least {quorum} of the parts must vote, and at least {majority} of those must accept.',
    fr: 'Un vote dure {days}. Au moins {quorum} des parts doivent voter, et au moins {majority} d’entre elles accepter.',
  },
  everyPart: {
    en: 'A vote lasts {days}. Every part must accept.',
    fr: 'Un vote dure {days}. Toutes les parts doivent accepter.',
  },
};

export function describeTerms({ vote_days, quorum, majority }: VoteRules): Text {
  const isUnanimous = [quorum, majority].every(({ numerator, denominator }) => numerator === denominator);
  const plural = vote_days === 1 ? '' : 's';
  return fill(isUnanimous ? sentences.everyPart : sentences.shares, {
    days: { en: `${vote_days} day${plural}`, fr: `${vote_days}\u00a0jour${plural}` },
    quorum: shareText(quorum),
    majority: shareText(majority),
  });
}
