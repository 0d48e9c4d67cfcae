import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { Notice } from '../provider.ts';
import { callPayPal, PayPalRefusal } from './api.ts';

const SIGNATURE_FIELDS = [
  'auth_algo',
  'cert_url',
  'transmission_id',
  'transmission_sig',
  'transmission_time',
];

/** An order, a capture or a refund. */
const resourceShape = z.object({
  id: z.string().optional(),
  custom_id: z.string().optional(),
  supplementary_data: z
    .object({ related_ids: z.object({ order_id: z.string().optional() }).optional() })
    .optional(),
  links: z.array(z.object({ rel: z.string(), href: z.string() })).optional(),
});

const eventShape = z.object({ id: z.string(), event_type: z.string(), resource: resourceShape.catch({}) });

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

async function subjectOf(
  context: Context,
  { supplementary_data, custom_id, links }: z.output<typeof resourceShape>,
): Promise<Omit<Notice, 'eventId'>> {
  const paymentId = supplementary_data?.related_ids?.order_id;
  if (paymentId) return { paymentId };
  if (custom_id) return { reference: custom_id };
  // A refund or a reversal may name nothing but its capture. Only the id is taken from the link, never its host.
  const capture = /\/v2\/payments\/captures\/\w+$/.exec(
    links?.find(({ rel }) => rel === 'up')?.href ?? '',
  )?.[0];
  if (!capture) return {};
  return subjectOf(context, await callPayPal(context, capture, resourceShape.omit({ links: true })));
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
  return { eventId, ...(await subjectOf(context, resource)) };
}
