import type { Context, Transaction } from '#server/platform/context.ts';
import type { TermsSource, VoteRules } from '#shared/contract/exit-terms.ts';
import { DEFAULT_RULES, EVERY_PART } from '#shared/offers/terms.ts';
import { Market } from '#shared/parts.ts';
import type { RuleColumns } from './tables.ts';

export interface PaintingTerms extends VoteRules {
  readonly source: TermsSource;
  readonly contract: string | null;
}

export function rulesIn(row: RuleColumns): VoteRules {
  return {
    vote_days: row.vote_days,
    quorum: { numerator: row.quorum_numerator, denominator: row.quorum_denominator },
    majority: { numerator: row.majority_numerator, denominator: row.majority_denominator },
  };
}

export function ruleColumns({ vote_days, quorum, majority }: VoteRules): RuleColumns {
  return {
    vote_days,
    quorum_numerator: quorum.numerator,
    quorum_denominator: quorum.denominator,
    majority_numerator: majority.numerator,
    majority_denominator: majority.denominator,
  };
}

export async function exitTermsOf(
  { db }: Context,
  { id, market }: { readonly id: string; readonly market: Market },
): Promise<PaintingTerms> {
  const row = await db.selectFrom('exit_terms').selectAll().where('painting_id', '=', id).executeTakeFirst();
  if (market === Market.announced)
    return { ...(row ? rulesIn(row) : DEFAULT_RULES), source: 'planned', contract: null };
  if (!row) return { ...EVERY_PART, source: 'none', contract: null };
  return { ...rulesIn(row), source: row.contract === null ? 'sale' : 'contract', contract: row.contract };
}

/** Call it wherever a sale opens. The painting keeps the terms that were planned for it, or gets the usual ones. */
export async function fixExitTerms({ db, clock }: Transaction, paintingId: string): Promise<void> {
  await db
    .insertInto('exit_terms')
    .values({ painting_id: paintingId, ...ruleColumns(DEFAULT_RULES), contract: null, at: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
