import { z } from 'zod';
import { growing } from './growth.ts';

/** A share of some parts. Two thirds is no decimal. */
const fraction = z.object({ numerator: z.int().positive(), denominator: z.int().positive() });
export type Fraction = z.output<typeof fraction>;

/** How the holders decide on an offer for the whole painting. */
export const voteRules = z.object({
  vote_days: z.int(),
  /** Of the parts that count, the share that must vote. */
  quorum: fraction,
  /** Of the parts that voted, the share that must accept. */
  majority: fraction,
});
export type VoteRules = z.output<typeof voteRules>;

/**
 * - `planned`: the sale has not opened, so they may still change.
 * - `sale`: fixed when the sale opened.
 * - `none`: it was sold without any, so every part must consent.
 * - `contract`: it was sold without any here, and the operator has recorded the contract that gives them.
 */
export const termsSource = z.enum(['planned', 'sale', 'none', 'contract']);
export type TermsSource = z.output<typeof termsSource>;

export const exitTerms = voteRules.extend({
  source: growing(termsSource),
  /** What names that contract. */
  contract: z.string().nullable(),
});
