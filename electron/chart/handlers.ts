import path from 'node:path';
import type { Handlers } from '../ipc/handlers.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';

const MAX_NAME_LENGTH = 80;

export function chartHandlers({ membership, platform }: Terminal): Handlers<'chart'> {
  return {
    'chart.ownTrades': ({ painting, interval }) =>
      membership.require().read((mirror) => mirror.report('ownTrades', painting, interval)),

    async 'chart.save'({ name, png }) {
      const plain = name.replaceAll(/[^\p{L}\p{N}’'-]+/gu, ' ').slice(0, MAX_NAME_LENGTH);
      const file = await platform.askWhereToSave(`${plain.trim() || 'Cimaise'}.png`);
      if (file === undefined) return null;
      await writeChosenFile(file, png);
      return { fileName: path.basename(file) };
    },
  };
}
