import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { Report } from '../provider.ts';
import { callPayPal, PayPalRefusal } from './api.ts';
import { disputeShape, refundShape } from './shapes.ts';

const reportShape = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['refund', 'reversal']), resource: refundShape }),
  z.object({ kind: z.literal('dispute'), resource: disputeShape }),
  z.object({ kind: z.literal('unreadable'), event: z.string() }),
]);

/** What PayPal's events said of a capture's money. An order shows neither its reversals nor its disputes. */
export type Reported = z.output<typeof reportShape> & { readonly at: number };

interface Event {
  readonly id: string;
  readonly event_type: string;
  readonly create_time?: string;
  readonly resource: unknown;
}

function kindOf(type: string): Reported['kind'] | undefined {
  if (type === 'PAYMENT.CAPTURE.REVERSED') return 'reversal';
  if (type === 'PAYMENT.CAPTURE.REFUNDED') return 'refund';
  return type.startsWith('CUSTOMER.DISPUTE.') ? 'dispute' : undefined;
}

const instantOf = (time: string | undefined): number | undefined => Date.parse(time ?? '') || undefined;

export function toReport({ clock }: Context, event: Event): Report | undefined {
  const kind = kindOf(event.event_type);
  if (!kind) return undefined;
  const sent = instantOf(event.create_time) ?? clock.now();
  const read = reportShape.safeParse({ kind, resource: event.resource }).data;
  if (!read || read.kind === 'unreadable') {
    const body = JSON.stringify({ kind: 'unreadable', event: `${event.event_type} ${event.id}` });
    return { id: `event ${event.id}`, at: sent, body };
  }
  const [id, time] =
    read.kind === 'dispute'
      ? [read.resource.dispute_id, read.resource.update_time]
      : [read.resource.id, read.resource.create_time];
  return { id: `${kind} ${id}`, at: instantOf(time) ?? sent, body: JSON.stringify(read) };
}

/** Oldest first. A dispute is read afresh, unless the operator's app may not read disputes: then its last event stands. */
export async function readReports(context: Context, reports: readonly Report[]): Promise<Reported[]> {
  const read: Reported[] = [];
  for (const { at, body } of reports) {
    const report = { ...reportShape.parse(JSON.parse(body)), at };
    read.push(report);
    if (report.kind !== 'dispute') continue;
    try {
      const path = `/v1/customer/disputes/${encodeURIComponent(report.resource.dispute_id)}`;
      const resource = await callPayPal(context, path, disputeShape);
      const updated = instantOf(resource.update_time) ?? at;
      if (updated >= at) Object.assign(report, { resource, at: updated });
    } catch (error) {
      if (!(error instanceof PayPalRefusal) || ![401, 403, 404].includes(error.status)) throw error;
    }
  }
  // At the same instant, money is taken before it is returned.
  return read.toSorted((a, b) => a.at - b.at || Number(a.kind === 'dispute') - Number(b.kind === 'dispute'));
}
