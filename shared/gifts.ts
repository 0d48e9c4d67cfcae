export const GIFT_DAYS = 14;

/** How long a payer can dispute a payment: PayPal's limit, which is longer than the card networks' usual one. */
export const DISPUTE_DAYS = 180;

export const MAX_GIFT_MESSAGE = 500;

export const GIFT_PREFIX = 'GFT';

export const giftStates = ['PENDING', 'ACCEPTED', 'DECLINED', 'CANCELLED', 'EXPIRED'] as const;
export type GiftState = (typeof giftStates)[number];

export const giftStateLabels = {
  PENDING: { en: 'Waiting', fr: 'En attente' },
  ACCEPTED: { en: 'Accepted', fr: 'Accepté' },
  DECLINED: { en: 'Declined', fr: 'Refusé' },
  CANCELLED: { en: 'Cancelled', fr: 'Annulé' },
  EXPIRED: { en: 'Expired', fr: 'Expiré' },
} as const;

export function isGift(reference: string): boolean {
  return reference.startsWith(`${GIFT_PREFIX}-`);
}
