import { deliverDue } from '#server/platform/messaging/delivery.ts';
import { startMarket } from '../market.ts';

/** A hosted market, since a practice market's rates never go stale. Codes and cards go to stand-ins. */
export async function startHostedMarket(twilio, stripe) {
  const market = await startMarket({
    practice: false,
    env: { ...twilio.env, ...stripe.env, RATE_LIMIT: '0' },
  });
  return {
    ...market,
    stripe,
    /** The newest code for a member's `purchase`, `bid` or `withdrawal`. */
    async smsCode({ phone }, what) {
      await deliverDue(market.context, 'sms');
      const { Body } = twilio.received.findLast((sms) => sms.To === phone && sms.Body.includes(what));
      return /\b\d{6}\b/.exec(Body)?.[0];
    },
  };
}
