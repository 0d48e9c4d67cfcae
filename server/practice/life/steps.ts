import { lockCatalogue } from '#server/market/catalogue/paintings.ts';
import { transact, type Context } from '#server/platform/context.ts';
import { readSettings, writeSettings } from '#server/platform/settings.ts';
import { isRefusal } from '#shared/failures/failure.ts';
import { sampleBankAccount } from '../bank-account.ts';
import { sampleDossiers } from './dossiers.ts';
import { sampleGifts } from './gifts.ts';
import { sampleNotices } from './notices.ts';
import { failedSale, saleWithDeadline } from './sale-terms.ts';
import { soldWork } from './sold-work.ts';
import type { PracticeStep } from './step.ts';
import { sampleStories } from './stories.ts';

/** In the order in which they run. */
const steps: readonly PracticeStep[] = [
  soldWork,
  sampleBankAccount,
  sampleNotices,
  sampleGifts,
  failedSale,
  saleWithDeadline,
  // After any step that adds a work.
  sampleDossiers,
  sampleStories,
];

/** Runs those that this market has not had, each wholly or not at all. */
export async function runPracticeSteps(context: Context): Promise<void> {
  const { practice_steps: had } = await readSettings(context);
  for (const step of steps.filter(({ name }) => !had.includes(name))) {
    await transact({ ...context, replaying: true }, async (tx) => {
      await lockCatalogue(tx);
      const { practice_steps: done } = await readSettings(tx);
      if (done.includes(step.name)) return;
      await step.run(tx);
      await writeSettings(tx, { practice_steps: [...done, step.name] });
    }).catch((error: unknown) => {
      // Its user may have halted the market, or emptied the sample collector's wallet. The next launch tries again.
      if (!isRefusal(error)) throw error;
    });
  }
}
