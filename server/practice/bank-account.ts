import { readSettings, writeSettings } from '#server/platform/settings.ts';
import type { PracticeStep } from './life/step.ts';

/** A SEPA file names the account that pays. These check digits are right, but no bank has the code 00000. */
export const sampleBankAccount: PracticeStep = {
  name: 'bank-account',
  async run(tx) {
    const { bank_holder, bank_iban } = await readSettings(tx);
    if (bank_holder === null && bank_iban === null)
      await writeSettings(tx, { bank_holder: 'Sample Gallery', bank_iban: 'FR7600000000000000000000970' });
  },
};
