import { release } from 'node:os';
import path from 'node:path';
import { app, dialog } from 'electron';
import { failure, isRefusal } from '#shared/failures/failure.ts';
import { utcDay } from '#shared/time.ts';
import { readLogs } from '../log.ts';
import { writeChosenFile } from '../storage/files.ts';
import type { Terminal } from '../terminal.ts';

/** Needs no page, since the page may be what is broken. Nothing is sent anywhere. Never rejects. */
export async function saveLogs({ platform, state }: Terminal): Promise<void> {
  const { origin, connection, preferences } = state.own;
  try {
    const file = await platform.askWhereToSave(`cimaise-logs-${utcDay(Date.now())}.txt`);
    if (!file) return;
    const report = [
      `Cimaise ${platform.version} on Electron ${process.versions.electron}`,
      `${process.platform} ${release()} ${process.arch}, ${preferences.language}`,
      `${origin === null ? 'Practice market' : 'Hosted marketplace'}, ${connection.status}`,
      '',
      await readLogs(path.join(platform.home, 'logs')),
    ];
    await writeChosenFile(file, Buffer.from(report.join('\n')));
  } catch (error) {
    const { error: text } = isRefusal(error) ? error.failure : failure('unexpected');
    dialog.showErrorBox(app.getName(), text[preferences.language]);
  }
}
