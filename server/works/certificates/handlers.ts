import { toActivityRow } from '#server/ledger/activity.ts';
import { findPainting } from '#server/market/catalogue/paintings.ts';
import type { Handlers } from '#server/members/handler.ts';
import { readIdentity } from '#server/platform/marketplace.ts';
import { Fold, movementOf } from '#shared/books/fold.ts';
import { verifyCode } from '#shared/certificates/statement.ts';
import type { certificateRoutes } from '#shared/contract/certificates.ts';
import { isRefusal, Refusal } from '#shared/failures/failure.ts';
import { findAcquisition, issueCertificate } from './issue.ts';
import { certificateKey } from './signing.ts';

export const certificateHandlers: Handlers<typeof certificateRoutes> = {
  async 'certificate.issue'(context, { reference_id }, { member }) {
    const purchase = await findAcquisition(context, reference_id);
    if (purchase?.member_id !== member.id) throw new Refusal('no_certificate');
    return { code: await issueCertificate(context, member, purchase) };
  },

  async 'certificate.issueMany'(context, { reference_ids }, { member }) {
    const certificates = [];
    for (const reference_id of new Set(reference_ids)) {
      const purchase = await findAcquisition(context, reference_id);
      if (purchase?.member_id !== member.id) continue;
      try {
        certificates.push({ reference_id, code: await issueCertificate(context, member, purchase) });
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    }
    return { certificates };
  },

  async 'certificate.status'(context, { code }) {
    const { reference } = await verifyCode(code, (await readIdentity(context)).id, certificateKey(context));
    const purchase = await findAcquisition(context, reference);
    if (!purchase) throw new Refusal('no_certificate');
    const { life, life_ended_at } = await findPainting(context, purchase.painting_id);
    if (life_ended_at !== null) return { parts_held: 0, life, retired_at: life_ended_at };
    const records = await context.db
      .selectFrom('activity')
      .selectAll()
      .where('member_id', '=', purchase.member_id)
      .where('painting_id', '=', purchase.painting_id)
      .orderBy('seq')
      .execute();
    // Parts are not numbered, so those of a purchase are held for as long as its lot is.
    const fold = new Fold('fifo');
    for (const record of records) fold.book(movementOf(toActivityRow(record, purchase.currency)));
    const bought = records.find((record) => record.reference === reference && record.parts_change > 0);
    const lot = fold.holdingOf(purchase.painting_id).find(bought?.seq ?? null);
    return { parts_held: lot ? lot.parts - lot.gone : 0 };
  },
};
