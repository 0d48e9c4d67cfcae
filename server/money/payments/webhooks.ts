import type { FastifyInstance } from 'fastify';
import { heedIdentityEvent } from '#server/members/identity/online-checks.ts';
import type { Context } from '#server/platform/context.ts';
import { providerMethod } from '#shared/contract/payments.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { DAY_MS } from '#shared/time.ts';
import { noteIncident } from './incidents.ts';
import { problemText } from './problems.ts';
import { ProviderError, type Notice, type Provider } from './provider.ts';
import { providerFor } from './providers.ts';
import { reconcile } from './reconcile.ts';
import { keepReport } from './reports.ts';

const MAX_WEBHOOK_BYTES = 512 * 1024;
const EVENT_MEMORY_MS = 30 * DAY_MS;

async function listUnknown(context: Context, provider: Provider['name'], notice: Notice): Promise<void> {
  if (notice.summary === undefined) return;
  const subject = notice.paymentId ?? notice.reference ?? notice.eventId;
  const problem = problemText('unknownPayment', { summary: notice.summary, event: notice.eventId });
  await noteIncident(context, { provider, kind: 'unknown', subject, problem });
}

/** An event is remembered only once it is dealt with: until then, the provider's retries must get through. */
async function heed(context: Context, provider: Provider['name'], notice: Notice): Promise<void> {
  const { db, clock } = context;
  const known = db.selectFrom('payment_events').select('at').where('provider', '=', provider);
  if (await known.where('id', '=', notice.eventId).executeTakeFirst()) return;
  const payment = await db
    .selectFrom('payments')
    .select(['purchase', 'provider_id'])
    .where('provider', '=', provider)
    .where((row) =>
      row.or([row('provider_id', '=', notice.paymentId ?? ''), row('purchase', '=', notice.reference ?? '')]),
    )
    .executeTakeFirst();
  // One that was opened after the backup that this database was restored from has no id here.
  if (!payment?.provider_id) return listUnknown(context, provider, notice);
  if (notice.report) await keepReport(context, payment.purchase, notice.report);
  if (!(await reconcile(context, payment.purchase))) throw new Refusal('provider_unavailable');
  await db
    .insertInto('payment_events')
    .values({ provider, id: notice.eventId, at: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function serveWebhooks(app: FastifyInstance, context: Context): Promise<void> {
  await app.register((scope, _options, done) => {
    // A signature covers the body's very bytes.
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    for (const provider of providerMethod.options.map((method) => providerFor(context, method))) {
      if (!provider?.readWebhook) continue;
      const options = { schema: { hide: true }, bodyLimit: MAX_WEBHOOK_BYTES };
      scope.post<{ Body?: Buffer }>(`/webhooks/${provider.name}`, options, async ({ body, headers }) => {
        const notice = await provider
          .readWebhook?.(body ?? Buffer.alloc(0), headers)
          .catch((error: unknown) => {
            throw error instanceof ProviderError ? new Refusal('provider_unavailable') : error;
          });
        if (!notice) throw new Refusal('webhook_unsigned');
        if (notice.identitySession === undefined) await heed(context, provider.name, notice);
        else await heedIdentityEvent(context, notice.identitySession);
        return { status: 200, data: null };
      });
    }
    done();
  });
}

export async function forgetOldEvents({ db, clock }: Context): Promise<void> {
  await db
    .deleteFrom('payment_events')
    .where('at', '<=', clock.now() - EVENT_MEMORY_MS)
    .execute();
}
