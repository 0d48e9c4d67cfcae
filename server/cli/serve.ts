import { once } from 'node:events';
import { InvalidArgumentError } from 'commander';
import { readIdentity } from '../platform/marketplace.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { dataCommand, withMarketplace, type DataOptions } from './operator-command.ts';

const loopbackHosts = ['127.0.0.1', '::1', 'localhost'];

function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('It must be from 0 to 65535.');
  return Number(text);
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
      import('../serve.ts'),
      import('../practice/seed.ts'),
    ]);
    await withMarketplace(options, 'create', async (context) => {
      if (options.practice) await preparePractice(context);
      else if ((await readIdentity(context)).play_money)
        console.error('Warning: this database holds practice funds.');
      const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      const server = await serve(context, { host: options.host, port: options.port });
      process.stdout.write(`listening on ${server.url}\n`);
      await stopped;
      await server.stop();
    });
  });
