import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { useApi } from '#renderer/lib/queries.ts';
import type { Benchmark } from '#shared/ipc/returns.ts';
import type { Currency } from '#shared/money/money.ts';

export const IMPORTED_KEY = ['benchmarks'];

export interface Compared extends Benchmark {
  readonly id: string;
  readonly imported: boolean;
}

/** The marketplace's index, which has no days until it has been read, then the member's own series. */
export function useBenchmarks(currency: Currency): readonly Compared[] {
  const { t } = useTranslation('returns');
  const index = useApi('books.index', { currency }, { enabled: !useOpenCopy() }).data?.data;
  const imported = useQuery({ queryKey: IMPORTED_KEY, queryFn: () => run('benchmarks.list', {}) }).data;
  return useMemo(
    () => [
      { id: 'market', name: t('compare.market'), imported: false, days: [], values: [], ...index },
      ...(imported ?? []).map((series) => ({ ...series, id: `file/${series.name}`, imported: true })),
    ],
    [index, imported, t],
  );
}
