import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import { problemText } from '../problems.ts';
import type { Notice } from '../provider.ts';
import { callPayPal, PayPalRefusal } from './api.ts';
import { toReport } from './reports.ts';
import { amountShape } from './shapes.ts';

const SIGNATURE_FIELDS = [
  'auth_algo',
  'cert_url',
  'transmission_id',
  'transmission_sig',
  'transmission_time',
];

/** An order, a capture, a refund or a dispute. */
const resourceShape = z.looseObject({
  id: z.string().optional(),
  custom_id: z.string().optional(),
  supplementary_data: z
    .object({ related_ids: z.object({ order_id: z.string().optional() }).optional() })
    .optional(),
  links: z.array(z.object({ rel: z.string(), href: z.string() })).optional(),
  amount: amountShape.optional().catch(undefined),
  dispute_amount: amountShape.optional().catch(undefined),
  disputed_transactions: z.array(z.object({ seller_transaction_id: z.string().optional() })).optional(),
});
type Resource = z.output<typeof resourceShape>;

const eventShape = z.object({
  id: z.string(),
  event_type: z.string(),
  create_time: z.string().optional(),
  resource: resourceShape.catch({}),
});

/** These say that a payment was tried, which moves no money. */
const HARMLESS = /^(?:CHECKOUT\.|PAYMENT\.CAPTURE\.(?:PENDING|DECLINED|DENIED))/;

function readEvent(text: string): z.output<typeof eventShape> | undefined {
  try {
    return eventShape.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** `event` must be one whole JSON value, or it could add fields of its own to the question. */
async function isSigned(context: Context, event: string, headers: IncomingHttpHeaders): Promise<boolean> {
  const signature = SIGNATURE_FIELDS.map(
    (name) => [name, headers[`paypal-${name.replace('_', '-')}`]] as const,
  );
  if (signature.some(([, value]) => !value)) return false;
  const fields = { ...Object.fromEntries(signature), webhook_id: context.config.env.PAYPAL_WEBHOOK_ID };
  // The signature covers the original bytes, which parsing and writing again would change.
  const json = `${JSON.stringify(fields).slice(0, -1)},"webhook_event":${event}}`;
  const verdict = z.object({ verification_status: z.string() });
  try {
    const answer = await callPayPal(context, '/v1/notifications/verify-webhook-signature', verdict, { json });
    return answer.verification_status === 'SUCCESS';
  } catch (error) {
    if (error instanceof PayPalRefusal && error.status === 400) return false;
    throw error;
  }
}

/** A refund, a reversal or a dispute may name nothing but its capture. Only the id is taken from a link, never its host. */
function captureIdOf({ links, disputed_transactions: disputed }: Resource): string | undefined {
  // Nothing says how a dispute of several payments is shared between them.
  if (disputed) return disputed.length === 1 ? disputed[0]?.seller_transaction_id : undefined;
  return /\/v2\/payments\/captures\/(\w+)$/.exec(links?.find(({ rel }) => rel === 'up')?.href ?? '')?.[1];
}

async function subjectOf(
  context: Context,
  resource: Resource,
): Promise<Pick<Notice, 'paymentId' | 'reference'>> {
  const paymentId = resource.supplementary_data?.related_ids?.order_id;
  if (paymentId) return { paymentId };
  if (resource.custom_id) return { reference: resource.custom_id };
  const captureId = captureIdOf(resource);
  if (!captureId) return {};
  try {
    const path = `/v2/payments/captures/${encodeURIComponent(captureId)}`;
    const { supplementary_data, custom_id } = await callPayPal(context, path, resourceShape);
    return await subjectOf(context, { supplementary_data, custom_id });
  } catch (error) {
    if (error instanceof PayPalRefusal && error.status === 404) return { paymentId: captureId };
    throw error;
  }
}

export async function readWebhook(
  context: Context,
  body: Buffer,
  headers: IncomingHttpHeaders,
): Promise<Notice | null> {
  const text = body.toString();
  const event = readEvent(text);
  if (!event || !(await isSigned(context, text, headers))) return null;
  const { id: eventId, event_type, resource } = event;
  if (event_type.startsWith('CHECKOUT.ORDER.') && resource.id) return { eventId, paymentId: resource.id };
  const amount = resource.amount ?? resource.dispute_amount;
  const summary = amount
    ? problemText('eventOf', { event: event_type, amount: `${amount.value} ${amount.currency_code}` })
    : { en: event_type, fr: event_type };
  return {
    eventId,
    ...(await subjectOf(context, resource)),
    ...(!HARMLESS.test(event_type) && { summary }),
    report: toReport(context, event),
  };
}
