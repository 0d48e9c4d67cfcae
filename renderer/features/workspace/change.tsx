import type { ReactNode } from 'react';
import { Percentage } from '#renderer/components/figures.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { formatPercent } from '#shared/money/format.ts';

/** A change in percent that keeps its place when nothing moved. A dash means that there is no such figure. */
export function Change({ value }: { value: number | null | undefined }): ReactNode {
  const language = useLanguage();
  if (value) return <Percentage value={value} />;
  return <span className="figure muted">{value === 0 ? formatPercent(0, language) : '—'}</span>;
}
