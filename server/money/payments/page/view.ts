import type { PaymentStatus } from '#shared/contract/payments.ts';
import type { Language } from '#shared/text.ts';
import { states } from './texts.ts';

/** What `browser/page.js` shows. */
export interface View {
  readonly state: keyof typeof states;
  readonly payable: boolean;
  readonly reserved: boolean;
  readonly final: boolean;
  readonly title: string;
  readonly text: string;
  readonly remainingMs: number;
}

function stateOf({ state, payment, expires_at }: PaymentStatus, now: number): View['state'] {
  if (payment.state === 'CLOSED') return state === 'EXPIRED' ? 'EXPIRED' : 'CANCELLED';
  const unpaid = payment.state === 'WAITING' || payment.state === 'DECLINED';
  return unpaid && expires_at <= now ? 'EXPIRED' : payment.state;
}

export function viewOf(status: PaymentStatus, language: Language, now: number): View {
  const state = stateOf(status, now);
  const payable = state === 'WAITING' || state === 'DECLINED';
  const { title, text } = states[state];
  return {
    state,
    payable,
    reserved: payable || state === 'PENDING',
    final: state === 'PAID' || state === 'REFUNDED',
    title: title[language],
    text: `${status.payment.reason?.[language] ?? ''} ${text[language]}`.trim(),
    remainingMs: Math.max(0, status.expires_at - now),
  };
}
