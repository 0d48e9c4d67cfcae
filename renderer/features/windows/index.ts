import { textOf, type Page } from '#renderer/lib/feature.ts';
import { CHART_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { NewWindowButton } from './new-window-button.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: CHART_PATH,
    guard: 'member',
    title: textOf(texts, 'chartTitle'),
    top: true,
    unlisted: true,
    fullBleed: true,
    load: async () => (await import('../workspace/chart-page.tsx')).ChartPage,
  },
];
