import { InvalidArgumentError } from 'commander';
import { OFFICE_PATH } from '#shared/office/api.ts';
import { SECOND_MS } from '#shared/time.ts';
import { currentShortfalls, shortfallNotice } from './money/house/shortfall.ts';
import { holdNotice } from './money/payout-hold.ts';
import { dataCommand, withMarketplace, type DataOptions } from './office/cli/operator-command.ts';
import type { Config } from './platform/config.ts';
import { readSnapshot } from './platform/context.ts';
import { readIdentity } from './platform/marketplace.ts';
import { OperatorError } from './platform/operator-error.ts';
import { addSampleStaff } from './practice/staff.ts';
import { addSampleProposal } from './sample-proposal.ts';
import type { RunningServer } from './serve.ts';

const loopbackHosts = ['127.0.0.1', '::1', 'localhost'];

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(text);
}

/** A repeated signal changes nothing: launchers often pass on one that the whole group has already received. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** Exiting is safe at any instant: the database rolls back what is not committed, and nothing else was acknowledged. */
function boundShutdown({ log }: RunningServer, { env }: Config): void {
  const seconds = env.SHUTDOWN_DELAY_SECONDS + env.SHUTDOWN_TIMEOUT_SECONDS;
  setTimeout(() => {
    log.error({ seconds }, 'work was still under way when the time to stop ran out');
    process.exit(1);
  }, seconds * SECOND_MS).unref();
}

export const serveCommand = dataCommand('serve')
  .description('run the marketplace until SIGINT or SIGTERM')
  .option('--port <number>', 'the port; 0 takes any free one', parsePort, 8470)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--practice', 'a practice market: play money, and an inbox instead of mail and SMS')
  .action(async (options: DataOptions & { port: number; host: string }) => {
    if (options.practice && !loopbackHosts.includes(options.host)) {
      throw new OperatorError(
        'A practice market shows its codes to anyone who asks, so it listens on loopback only.',
      );
    }
    // Loaded only here, to keep the other commands quick.
    const [{ serve }, { preparePractice }] = await Promise.all([
      import('./serve.ts'),
      import('./practice/seed.ts'),
    ]);
    await withMarketplace(options, 'create', async (context) => {
      if (options.practice) {
        await preparePractice(context);
        await addSampleStaff(context);
        await addSampleProposal(context);
      } else if ((await readIdentity(context)).play_money)
        console.error('Warning: this database holds practice funds.');
      const hold = await holdNotice(context);
      if (hold) console.error(`Warning: ${hold}`);
      for (const shortfall of await readSnapshot(context, currentShortfalls))
        console.error(`Warning: ${shortfallNotice(shortfall)}`);
      const stopped = stopSignal();
      const server = await serve(context, { host: options.host, port: options.port });
      const office = options.practice ? `back office at ${server.url}${OFFICE_PATH}\n` : '';
      process.stdout.write(`listening on ${server.url}\n${office}`);
      server.log.info({ signal: await stopped }, 'stopping');
      boundShutdown(server, context.config);
      await server.stop();
    });
  });
