import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import { closingWords } from '#shared/offers/closing.ts';
import { inWorker } from '../certificates/handlers.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';

export function settlementHandlers(terminal: Terminal): Handlers<'settlement'> {
  const { membership, platform, state } = terminal;
  return {
    async 'settlement.save'({ painting_id }) {
      const { marketplace, preferences } = state.now;
      const { language, costMethod: method } = preferences;
      const { data } = await membership.require().call('settlement.statement', { painting_id, method });
      const { statement } = data;
      if (!statement || !marketplace) throw new Refusal('not_found');
      const file = await platform.askWhereToSave(
        `${closingWords.title[language]} ${statement.reference_id.replaceAll(/[^\w-]/g, '')}.pdf`,
      );
      if (file === undefined) return null;
      const heading = { language, method, marketplace: marketplace.name, practice: marketplace.practice };
      await writeChosenFile(file, await inWorker(terminal, 'renderClosingStatement', statement, heading));
      return { fileName: path.basename(file) };
    },
  };
}
