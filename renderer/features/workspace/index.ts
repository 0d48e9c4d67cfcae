import { TimelineLineChartIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { WORKSPACE_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: WORKSPACE_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 5 },
    icon: TimelineLineChartIcon,
    top: true,
    fullBleed: true,
    load: async () => (await import('./workspace-page.tsx')).WorkspacePage,
  },
];
