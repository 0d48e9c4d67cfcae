import { z } from 'zod';
import { giftStates, MAX_GIFT_MESSAGE } from '../gifts.ts';
import * as field from '../rules/fields.ts';
import { rule } from '../rules/messages.ts';
import { codeSent, phoneCodeMessage } from './accounts.ts';
import { growing } from './growth.ts';
import type { Routes } from './route.ts';
import { paging, wireAmount, wireInstant, wireMoney, wireText } from './wire.ts';

export const giftOrder = z.object({
  painting_id: field.id,
  total_part: field.partCount,
  /** An e-mail address, which need not have an account. */
  to: field.email,
  message: field.text.max(MAX_GIFT_MESSAGE, rule('giftMessageLength')).default(''),
  /** Of all the parts, in the listing currency. Without it, their value at the mark when they are accepted. */
  declared_value: wireAmount.optional(),
});
export type GiftOrder = z.output<typeof giftOrder>;

const named = z.object({ reference_id: field.reference });

/** It names nobody, since the answer to a command is stored under its key. */
const receipt = z.object({
  reference_id: z.string(),
  painting_id: z.string(),
  total_part: z.int(),
  state: growing(z.enum(giftStates)),
  t: wireInstant,
  expires_at: wireInstant,
});
export type GiftReceipt = z.output<typeof receipt>;

const gift = receipt.extend({
  /** False if it is made to the member. */
  outgoing: z.boolean(),
  painting_title: wireText,
  /** The giver's name. */
  from: z.string(),
  to: z.string(),
  message: z.string(),
  /** In the listing currency. Null until it is accepted, unless the giver declared one. */
  declared_value: wireMoney.nullable(),
});
export type Gift = z.output<typeof gift>;

const deed = z.object({
  reference_id: z.string(),
  marketplace: z.string(),
  practice: z.boolean(),
  giver: z.string(),
  recipient: z.string(),
  symbol: z.string(),
  painting_title: wireText,
  artist: z.string(),
  total_part: z.int(),
  /** All the parts of the painting. */
  out_of: z.int(),
  declared_value: wireMoney,
  /** What the parts were worth at the mark when they were accepted. */
  mark_value: wireMoney,
  message: z.string(),
  offered_at: wireInstant,
  accepted_at: wireInstant,
});
export type Deed = z.output<typeof deed>;

const command = {
  method: 'POST',
  access: 'verified',
  window: 'call',
  idempotent: true,
  data: receipt,
} as const;

export const giftRoutes = {
  'gifts.code': {
    method: 'POST',
    path: '/member/gifts/code',
    summary: 'Check a gift and send its code; call it again for a new code',
    access: 'verified',
    window: 'call',
    input: giftOrder,
    data: codeSent,
    message: phoneCodeMessage,
  },
  'gifts.give': {
    ...command,
    path: '/member/gifts',
    summary: 'Offer parts to an e-mail address, and hold them for 14 days at most',
    addsNoRow: true,
    input: giftOrder.extend({ code: field.code }),
    message: { en: 'Your gift has been offered.', fr: 'Votre don a été proposé.' },
  },
  'gifts.accept': {
    ...command,
    path: '/member/gifts/accept',
    summary: 'Accept a gift made to the member’s address',
    input: named,
    message: { en: 'The parts are now yours.', fr: 'Les parts sont désormais à vous.' },
  },
  'gifts.decline': {
    ...command,
    path: '/member/gifts/decline',
    summary: 'Decline a gift made to the member’s address',
    addsNoRow: true,
    input: named,
    message: { en: 'You have declined the gift.', fr: 'Vous avez refusé le don.' },
  },
  'gifts.cancel': {
    ...command,
    path: '/member/gifts/cancel',
    summary: 'Take back a gift that has not been accepted',
    addsNoRow: true,
    input: named,
    message: { en: 'Your gift has been cancelled.', fr: 'Votre don a été annulé.' },
  },
  'gifts.list': {
    method: 'GET',
    path: '/member/gifts',
    summary: 'The gifts made by the member and to them: those that wait, then the newest',
    access: 'verified',
    window: 'read',
    input: z.object({ state: field.reference.pipe(z.enum(giftStates)).optional(), ...paging(24) }),
    data: z.object({ gifts: z.array(gift), total: z.int() }),
  },
  'gifts.deed': {
    method: 'GET',
    path: '/member/gifts/deed',
    summary: 'What the deed of an accepted gift states, for its giver or its recipient',
    access: 'verified',
    input: named,
    data: deed,
  },
} as const satisfies Routes;
