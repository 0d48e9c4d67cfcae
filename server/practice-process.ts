/** The practice market as the terminal runs it: an Electron utility process that talks over its parent port. */
import { join } from 'node:path';
import {
  practiceCommand,
  type PracticeCommand,
  type PracticeReport,
} from '#shared/contract/practice-process.ts';
import { readEnvironment } from './platform/config.ts';
import { DATABASE_FILE } from './platform/database/open.ts';
import { openMarketplace } from './platform/marketplace.ts';
import { preparePractice } from './practice/seed.ts';
import { LOOPBACK, serve } from './serve.ts';

interface ParentPort {
  on(event: 'message', listener: (message: { data: unknown }) => void): void;
  postMessage(report: PracticeReport): void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };

/** Until the server listens, exiting is all it takes: an unfinished first launch rolls back. */
let stop = (): Promise<void> => Promise.resolve();

async function start({ dataDir, secret }: Extract<PracticeCommand, { type: 'start' }>): Promise<void> {
  const context = await openMarketplace({
    database: { engine: 'sqlite', file: join(dataDir, DATABASE_FILE) },
    // The member's own environment must not point practice at a real database or provider.
    config: { practice: true, terminalSecret: secret, env: readEnvironment({}) },
  });
  await preparePractice(context, (progress) => parentPort.postMessage({ type: 'progress', ...progress }));
  const server = await serve(context, { host: LOOPBACK, port: 0 });
  stop = async () => {
    await server.stop();
    await context.db.destroy();
  };
  parentPort.postMessage({ type: 'ready', url: server.url });
}

parentPort.on('message', ({ data }) => {
  const command = practiceCommand.parse(data);
  if (command.type === 'stop') {
    void stop().finally(() => process.exit(0));
    return;
  }
  start(command).catch((error: unknown) => {
    console.error(error);
    parentPort.postMessage({
      type: 'failed',
      reason: error instanceof Error ? error.message : String(error),
    });
  });
});
