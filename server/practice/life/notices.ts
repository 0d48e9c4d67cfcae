import { sql } from 'kysely';
import { manualClock } from '#server/platform/clock.ts';
import { readSettings } from '#server/platform/settings.ts';
import { takeStep } from '#server/platform/tasks/tasks.ts';
import { noticeDelivery } from '#server/works/notices/delivery.ts';
import { publishNotice, type Draft } from '#server/works/notices/publishing.ts';
import { Market } from '#shared/parts.ts';
import { DAY_MS } from '#shared/time.ts';
import type { PracticeStep } from './step.ts';

/** Oldest first. `work` is a rank among the sample collector's works, the most traded first. */
const samples: readonly (Omit<Draft, 'paintingId'> & { daysAgo: number; work?: number })[] = [
  {
    daysAgo: 160,
    work: 0,
    subject: { en: 'New photographs have been taken', fr: 'L’œuvre a été photographiée de nouveau' },
    text: {
      en: 'The painting was photographed in daylight and in raking light, front and back. It did not leave the building, and the session cost its holders nothing.',
      fr: 'Le tableau a été photographié en lumière du jour et en lumière rasante, de face et de dos. Il n’a pas quitté le bâtiment, et la séance n’a rien coûté à ses détenteurs.',
    },
  },
  {
    daysAgo: 24,
    subject: { en: 'How the marketplace writes to you', fr: 'Comment la place de marché vous écrit' },
    text: {
      en: 'News of a work that you hold reaches you here, on its page, on its chart and by mail. News for everybody comes here and by mail.\n\nA notice never asks for your password or a code. Like everything in the practice market, these notices are invented.',
      fr: 'Les nouvelles d’une œuvre que vous détenez vous parviennent ici, sur sa page, sur son graphique et par courriel. Celles qui concernent tous les membres arrivent ici et par courriel.\n\nUn avis ne demande jamais votre mot de passe ni un code. Comme tout le marché d’entraînement, ces avis sont inventés.',
    },
  },
  {
    daysAgo: 11,
    work: 1,
    subject: { en: 'A new frame, with museum glass', fr: 'Un nouveau cadre, sous verre de musée' },
    text: {
      en: 'The painting has been reframed behind glass that stops ultraviolet light. The old frame is stored with it, and goes with the work if it is sold.',
      fr: 'Le tableau a été réencadré sous un verre qui arrête les ultraviolets. L’ancien cadre est conservé avec lui, et suivra l’œuvre en cas de vente.',
    },
  },
  {
    daysAgo: 3,
    work: 0,
    subject: { en: 'A museum has asked to borrow the work', fr: 'Un musée demande à emprunter l’œuvre' },
    text: {
      en: 'A museum would like to show the painting for three months next year. It would pay for transport and insurance.\n\nNothing is signed yet, and trading goes on as usual. We will write again once the dates are known.',
      fr: 'Un musée souhaite exposer le tableau pendant trois mois l’an prochain. Le transport et l’assurance seraient à sa charge.\n\nRien n’est encore signé, et les échanges se poursuivent normalement. Nous vous écrirons dès que les dates seront connues.',
    },
  },
];

export const sampleNotices: PracticeStep = {
  name: 'notices',
  async run(tx) {
    const { simulation, sample_collector } = await readSettings(tx);
    if (simulation === null) return;
    const works = await tx.db
      .selectFrom('paintings')
      .select('paintings.id')
      .innerJoin('balances', 'balances.asset', 'paintings.id')
      .where('owner', '=', sample_collector ?? '')
      .where(sql<number>`available + held`, '>', 0)
      .where('market', '=', Market.resale)
      .where('life', '=', 'active')
      .orderBy('trade_count', 'desc')
      .orderBy('number')
      .execute();
    for (const { daysAgo, work, ...words } of samples) {
      const paintingId = work === undefined ? null : works[work]?.id;
      if (paintingId === undefined) continue;
      const at = tx.clock.now() - daysAgo * DAY_MS;
      const then = { ...tx, clock: manualClock(at) };
      const reference = await publishNotice(then, { paintingId, ...words });
      while (await takeStep(then, noticeDelivery, reference));
      // Like the rest of the invented past, it leaves the inbox empty.
      await tx.db.deleteFrom('outbox').where('created_at', '=', at).execute();
    }
  },
};
