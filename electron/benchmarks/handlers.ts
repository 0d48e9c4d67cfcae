import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '#shared/failures/failure.ts';
import type { ImportOutcome, SeriesAnswers } from '#shared/ipc/returns.ts';
import { Serial } from '../background.ts';
import type { Handlers } from '../ipc/handlers.ts';
import type { Terminal } from '../terminal.ts';
import type { Vault } from '../vault/vault.ts';
import { loadBenchmarks, saveBenchmarks } from './store.ts';

const MAX_MEGABYTES = 3;
const MAX_SERIES = 6;
const MAX_NAME_LENGTH = 60;

async function readChosen(file: string): Promise<Buffer> {
  const stats = await stat(file).catch(() => undefined);
  if (stats && stats.size > MAX_MEGABYTES * 1_000_000)
    throw new Refusal('series_too_large', { limit: MAX_MEGABYTES });
  const bytes = stats?.isFile() && (await readFile(file).catch(() => undefined));
  if (!bytes) throw new Refusal('series_unreadable');
  return bytes;
}

export function benchmarkHandlers({ membership, platform }: Terminal): Handlers<'benchmarks'> {
  const changes = new Serial();
  /** The file that a member is being asked about. The window never names a path. */
  const chosen = new WeakMap<Vault, string>();

  async function add(vault: Vault, answers: SeriesAnswers): Promise<ImportOutcome> {
    const file = chosen.get(vault);
    if (file === undefined) return null;
    const { readSeries } = await import('./read-series.ts');
    const series = readSeries(await readChosen(file), answers);
    if ('about' in series) return series;
    const name = path.parse(file).name.slice(0, MAX_NAME_LENGTH);
    await changes.run(async () => {
      const others = (await loadBenchmarks(vault)).filter((each) => each.name !== name);
      if (others.length >= MAX_SERIES) throw new Refusal('series_too_many', { limit: MAX_SERIES });
      await saveBenchmarks(vault, [...others, { name, ...series }]);
    });
    chosen.delete(vault);
    return { name, ...series };
  }

  return {
    'benchmarks.list': () => loadBenchmarks(membership.require().vault),
    async 'benchmarks.import'() {
      const { vault } = membership.requireAccount();
      const file = await platform.askForFile('CSV', ['csv', 'tsv', 'txt']);
      if (file === undefined) return null;
      chosen.set(vault, file);
      return add(vault, {});
    },
    'benchmarks.answer': (answers) => add(membership.requireAccount().vault, answers),
    async 'benchmarks.remove'({ name }) {
      const { vault } = membership.requireAccount();
      await changes.run(async () => {
        const others = (await loadBenchmarks(vault)).filter((each) => each.name !== name);
        await saveBenchmarks(vault, others);
      });
      return null;
    },
  };
}
