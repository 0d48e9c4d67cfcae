import { z } from 'zod';

// The fields that we read of PayPal's Payments v2 and Disputes v1.

export const amountShape = z.object({ currency_code: z.string(), value: z.string() });
export type Amount = z.output<typeof amountShape>;

const breakdown = z.object({ paypal_fee: amountShape.optional() }).optional();

export const captureShape = z.object({
  id: z.string(),
  status: z.string(),
  status_details: z.object({ reason: z.string().optional() }).optional(),
  amount: amountShape.optional(),
  seller_receivable_breakdown: breakdown,
});
export type Capture = z.output<typeof captureShape>;

/** A reversal has this shape too. The fee of either is what PayPal gives back of the capture's. */
export const refundShape = z.object({
  id: z.string(),
  status: z.string().optional(),
  amount: amountShape.optional(),
  seller_payable_breakdown: breakdown,
  create_time: z.string().optional(),
});
export type PayPalRefund = z.output<typeof refundShape>;

export const disputeShape = z.object({
  dispute_id: z.string(),
  status: z.string().optional(),
  update_time: z.string().optional(),
  dispute_amount: amountShape.optional(),
  dispute_outcome: z
    .object({ outcome_code: z.string().optional(), amount_refunded: amountShape.optional() })
    .optional(),
  money_movements: z
    .array(
      z.object({
        affected_party: z.string().optional(),
        type: z.string().optional(),
        reason: z.string().optional(),
        amount: amountShape.optional(),
      }),
    )
    .optional(),
});
export type Dispute = z.output<typeof disputeShape>;
