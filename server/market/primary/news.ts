import type { Transaction } from '#server/platform/context.ts';
import { enqueueAll } from '#server/platform/messaging/outbox.ts';
import { newReference } from '#server/platform/random.ts';
import { startTask, type TaskKind } from '#server/platform/tasks/tasks.ts';
import { describeTerms } from '#shared/sale-terms.ts';
import { findPainting } from '../catalogue/paintings.ts';
import { membersConcerned } from './payments.ts';

const mails = {
  terms: {
    subject: {
      en: 'New terms for the sale of “{work}”',
      fr: 'Nouvelles conditions pour la vente de «\u00a0{work}\u00a0»',
    },
    body: {
      en: '{marketplace} has set new terms for the sale of “{work}”.\n\n{terms}\n\nYou have nothing to do.',
      fr: '{marketplace} a fixé de nouvelles conditions pour la vente de «\u00a0{work}\u00a0».\n\n{terms}\n\nVous n’avez rien à faire.',
    },
  },
  reached: {
    subject: { en: '“{work}” has reached its minimum', fr: '«\u00a0{work}\u00a0» a atteint son minimum' },
    body: {
      en: 'The sale of “{work}” has reached its minimum, so it goes ahead. Resale opens when its last part is sold, or at its deadline.',
      fr: 'La vente de «\u00a0{work}\u00a0» a atteint son minimum\u00a0: elle est confirmée. La revente s’ouvre dès la dernière part vendue, ou à la date limite.',
    },
  },
  closed: {
    subject: { en: 'Resale of “{work}” is open', fr: 'La revente de «\u00a0{work}\u00a0» est ouverte' },
    body: {
      en: 'The primary sale of “{work}” has come to its deadline. Its parts can now be sold and bought on resale.',
      fr: 'La vente primaire de «\u00a0{work}\u00a0» est arrivée à sa date limite. Ses parts peuvent désormais être vendues et achetées en revente.',
    },
  },
};

interface Letter {
  readonly member_id: string;
  readonly painting_id: string;
  readonly news: keyof typeof mails;
}

/** New terms are told even to those who have turned activity mail off. */
export const saleNews: TaskKind<Letter> = {
  name: 'sale news',
  async apply(tx, letters) {
    const [first] = letters;
    if (!first) return;
    const painting = await findPainting(tx, first.painting_id);
    const members = await tx.db
      .selectFrom('members')
      .select(['email', 'language'])
      .where(
        'id',
        'in',
        letters.map(({ member_id }) => member_id),
      )
      .$if(first.news !== 'terms', (query) => query.where('activity_mail', '=', 1))
      .execute();
    const params = {
      work: { en: painting.title_en, fr: painting.title_fr },
      terms: describeTerms({
        deadline: painting.sale_deadline,
        minimum: painting.proceeds_held ? painting.sale_minimum : null,
      }),
    };
    await enqueueAll(
      tx,
      members.map(({ email, language }) => [
        language,
        { channel: 'email', to: email, ...mails[first.news], params },
      ]),
    );
  },
};

/** Mails those who bought in a locked painting's sale, or hold its parts, in steps. */
export async function tellBuyers(tx: Transaction, painting_id: string, news: Letter['news']): Promise<void> {
  const members = tx.replaying ? [] : await membersConcerned(tx, painting_id);
  if (members.length === 0) return;
  const letters = members.map((member_id) => ({ member_id, painting_id, news }));
  await startTask(tx, saleNews, newReference(tx.random, 'NEW'), letters);
}
