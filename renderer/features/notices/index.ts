import { textOf, type Page } from '#renderer/lib/feature.ts';
import { NOTICES_PATH, TODAY_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { LatestNotices } from './latest-notices.tsx';
export { NoticeDialog } from './notice-dialog.tsx';
export { PaintingNotices } from './painting-notices.tsx';
export { texts };

export const pages: readonly Page[] = [
  {
    path: NOTICES_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    parent: TODAY_PATH,
    load: async () => (await import('./notices-page.tsx')).NoticesPage,
  },
];
