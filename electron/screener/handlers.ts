import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { localDays } from '#shared/exports/local-day.ts';
import { screenSheet } from '#shared/screener/sheet.ts';
import { fold } from '#shared/text.ts';
import type { Handlers } from '../ipc/handlers.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';

/** Loaded when first used, since no launch needs them. */
const writers = {
  csv: async () => (await import('#shared/exports/csv.ts')).writeCsv,
  xlsx: async () => (await import('#shared/exports/xlsx.ts')).writeXlsx,
};

export function screenerHandlers({ platform, state }: Terminal): Handlers<'screener'> {
  return {
    async 'screener.save'({ format, works, columns, ...basis }) {
      const { language, timeZone: chosenZone } = state.now.preferences;
      const timeZone = chosenZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
      const sheet = screenSheet(columns, basis);
      const name = `cimaise-${fold(sheet.name[language])}-${localDays(timeZone)(Date.now())}.${format}`;
      const file = await platform.askWhereToSave(name);
      if (file === undefined) return null;
      const write = await writers[format]();
      const chunks = [];
      for (const chunk of write(sheet, works, { language, timeZone })) {
        chunks.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
        // Live prices go on arriving while a long list is written.
        await setImmediate();
      }
      await writeChosenFile(file, Buffer.concat(chunks));
      return { fileName: path.basename(file) };
    },
  };
}
