import { z } from 'zod';
import type { Benchmark } from '#shared/ipc/returns.ts';
import { parseJson } from '../storage/files.ts';
import type { Vault } from '../vault/vault.ts';

const FILE_NAME = 'benchmarks';

export const storedBenchmarks = z.array(
  z.object({ name: z.string(), days: z.array(z.int()), values: z.array(z.number()) }),
);

export async function loadBenchmarks(vault: Vault): Promise<Benchmark[]> {
  return parseJson(storedBenchmarks, await vault.read(FILE_NAME)) ?? [];
}

export function saveBenchmarks(vault: Vault, all: readonly Benchmark[]): Promise<void> {
  return vault.save(FILE_NAME, JSON.stringify(all));
}
