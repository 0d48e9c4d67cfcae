import { z } from 'zod';
import { SECOND_MS } from '#shared/time.ts';
import type { Context } from '../context.ts';
import { CARRIER_TIMEOUT_MS, Undeliverable, type Carrier } from './carrier.ts';

const LONGEST_VALIDITY_S = 14_400;

/** The number is invalid, has opted out, is not a mobile, or is a landline. Twilio also answers 400 for a wrong sender. */
const badRecipient = new Set([21_211, 21_610, 21_614, 21_635]);

const twilioError = z.object({ code: z.number(), message: z.string() });

export function twilioCarrier({ config, clock }: Context): Carrier | undefined {
  const {
    TWILIO_ACCOUNT_SID: account,
    TWILIO_AUTH_TOKEN: token,
    TWILIO_FROM: sender,
    TWILIO_API_URL,
  } = config.env;
  if (!account || !token || !sender) return undefined;
  return async (message) => {
    const secondsLeft = Math.ceil((message.expires_at - clock.now()) / SECOND_MS);
    const response = await fetch(new URL(`/2010-04-01/Accounts/${account}/Messages.json`, TWILIO_API_URL), {
      method: 'POST',
      headers: { authorization: `Basic ${Buffer.from(`${account}:${token}`).toString('base64')}` },
      body: new URLSearchParams({
        To: message.recipient,
        [/^MG[\da-f]{32}$/i.test(sender) ? 'MessagingServiceSid' : 'From']: sender,
        Body: message.body,
        ValidityPeriod: String(Math.max(1, Math.min(secondsLeft, LONGEST_VALIDITY_S))),
      }),
      signal: AbortSignal.timeout(CARRIER_TIMEOUT_MS),
    });
    const refused = twilioError.safeParse(await response.json().catch(() => undefined)).data;
    if (response.ok) return;
    const cause = `Twilio answered ${response.status}${refused ? `, error ${refused.code}: ${refused.message}` : ''}`;
    throw refused && badRecipient.has(refused.code) ? new Undeliverable(cause) : new Error(cause);
  };
}
