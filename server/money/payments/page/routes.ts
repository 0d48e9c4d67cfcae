import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import type { Context } from '#server/platform/context.ts';
import { mediaTypes, readFile } from '#server/platform/files/files.ts';
import { randomHex } from '#server/platform/random.ts';
import { Refusal } from '#shared/failures/failure.ts';
import { toLanguage, type Language } from '#shared/text.ts';
import { ASSETS_PATH, readAsset } from '../assets.ts';
import { findPayment, openCharge, providerOf, statusOf, unlessDown } from '../payments.ts';
import { choose, practiceChoice } from '../practice-provider.ts';
import type { Checkout } from '../provider.ts';
import { allowProviderCall, cancelUnlessPaid, reconcile, refresh, releasePayment } from '../reconcile.ts';
import { issueTicket, purchaseOfPage, spendLink } from '../tickets.ts';
import { noticeHtml, paymentHtml, securityPolicy, type Frame, type PaymentPage } from './html.ts';
import { viewOf } from './view.ts';

const pageCall = z.object({ token: z.string().max(100), choice: practiceChoice.optional() });

/** A `HEAD`, as link checkers send, must not use up a ticket. */
const routeOptions = { schema: { hide: true }, exposeHeadRoute: false };

async function languageOf({ db }: Context, reference: string): Promise<Language> {
  const { language } = await db
    .selectFrom('purchases')
    .innerJoin('members', 'members.id', 'member_id')
    .select('language')
    .where('reference', '=', reference)
    .executeTakeFirstOrThrow();
  return language;
}

async function workOf(
  context: Context,
  paintingId: string,
  language: Language,
): Promise<PaymentPage['work']> {
  const painting = await findPainting(context, paintingId);
  const { name } = await context.db
    .selectFrom('artists')
    .select('name')
    .where('id', '=', painting.artist_id)
    .executeTakeFirstOrThrow();
  const path = painting.thumbnail ?? painting.cover;
  const content = path === null ? undefined : await readFile(context, path);
  const type = Object.entries(mediaTypes).find(([extension]) => path?.endsWith(`.${extension}`))?.[1];
  return {
    title: painting[`title_${language}`] || painting.title_en,
    artist: name,
    picture: content && type ? `data:${type};base64,${content.toString('base64')}` : null,
  };
}

function sendHtml(
  reply: FastifyReply,
  { nonce }: Frame,
  html: string,
  sources?: Checkout['sources'],
): FastifyReply {
  return (
    reply
      .type('text/html; charset=utf-8')
      .header('cache-control', 'no-store')
      .header('content-security-policy', securityPolicy(nonce, sources))
      // PayPal's window has to answer the page that opened it.
      .header('cross-origin-opener-policy', 'same-origin-allow-popups')
      .send(html)
  );
}

/** The payment page and its own calls. A ticket alone authorises them, so they work in any browser. */
export function servePaymentPage(app: FastifyInstance, context: Context): void {
  const frameFor = (request: FastifyRequest): Frame => ({
    language: toLanguage(request.headers['accept-language']),
    nonce: randomHex(context.random, 32),
    practice: context.config.practice,
  });

  app.get<{ Params: { name: string } }>(`${ASSETS_PATH}:name`, routeOptions, async ({ params }, reply) => {
    const asset = await readAsset(params.name);
    if (!asset) throw new Refusal('not_found');
    return reply.type(asset.type).header('cache-control', 'no-cache').send(asset.content);
  });

  app.get('/pay/return', routeOptions, (request, reply) => {
    const frame = frameFor(request);
    return sendHtml(reply, frame, noticeHtml(frame, 'RETURNED'));
  });

  app.get<{ Params: { ticket: string } }>('/pay/:ticket', routeOptions, async (request, reply) => {
    const visitor = frameFor(request);
    const reference = await spendLink(context, request.params.ticket);
    if (!reference) return sendHtml(reply.code(410), visitor, noticeHtml(visitor, 'USED'));
    const language = await languageOf(context, reference);
    const frame = { ...visitor, language };
    const [found, status] = [await findPayment(context, reference), await statusOf(context, reference)];
    const view = viewOf(status, language, context.clock.now());
    const checkout = view.reserved
      ? await unlessDown(context, reference, async () =>
          providerOf(context, found).checkout(await openCharge(context, found), language),
        )
      : null;
    if (checkout === undefined) return sendHtml(reply.code(502), frame, noticeHtml(frame, 'UNAVAILABLE'));
    const work = await workOf(context, status.painting_id, language);
    const token = await issueTicket(context, reference, 'page');
    return sendHtml(
      reply,
      frame,
      paymentHtml({ ...frame, status, view, work, token, checkout }),
      checkout?.sources,
    );
  });

  function serveCall(
    name: string,
    act: (reference: string, call: z.output<typeof pageCall>) => Promise<void>,
  ): void {
    app.post(`/pay/${name}`, routeOptions, async ({ body }, reply) => {
      const call = pageCall.safeParse(body).data;
      if (!call) throw new Refusal('malformed_request');
      const reference = await purchaseOfPage(context, call.token);
      await act(reference, call);
      const data = viewOf(
        await statusOf(context, reference),
        await languageOf(context, reference),
        context.clock.now(),
      );
      return reply.header('cache-control', 'no-store').send({ status: 200, data });
    });
  }

  async function checkNow(reference: string): Promise<void> {
    await allowProviderCall(context, reference);
    if (!(await reconcile(context, reference))) throw new Refusal('provider_unavailable');
  }

  serveCall('status', (reference) => refresh(context, reference));
  serveCall('check', checkNow);
  serveCall('cancel', (reference) =>
    cancelUnlessPaid(context, reference, () => releasePayment(context, reference)),
  );
  if (!context.config.practice) return;
  serveCall('practice', async (reference, { choice }) => {
    if (!choice) throw new Refusal('malformed_request');
    await choose(context, reference, choice);
    await checkNow(reference);
  });
}
