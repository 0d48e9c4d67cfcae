import { z } from 'zod';
import { kinds, signedCents } from '#shared/books/kinds.ts';
import { activityRow, bookRoutes, type ActivityRow } from '#shared/contract/books.ts';
import { money } from '#shared/money/money.ts';

const earlierRow = activityRow
  .omit({ signed_amount: true, reverses: true, label: true })
  .extend({
    kind: z.enum([
      'PURCHASE',
      'SALE',
      'DIVIDEND',
      'DEPOSIT',
      'WITHDRAWAL',
      'CHARGEBACK',
      'REPAYMENT',
      'EXCHANGE',
    ]),
    lots: z.never().optional(),
  })
  .transform((row): ActivityRow => {
    const { kind, status, total_amount, wallet_change } = row;
    const signed = signedCents({
      kind,
      status,
      total: total_amount.cents,
      wallet_change: wallet_change.cents,
    });
    const { lots, label } = kinds[kind];
    // A chargeback's purchase may be on another page, so the mirror finds it.
    return { ...row, signed_amount: money(signed, total_amount.currency), lots, reverses: null, label };
  });

/**
 * The activity of a 0.1.0 marketplace, whose rows do not state their effects: each gets those of its kind. Terminals
 * are updated before their marketplace, and must go on syncing meanwhile.
 */
export const earlierFeed = bookRoutes['books.activity'].data.extend({ rows: z.array(earlierRow) });
