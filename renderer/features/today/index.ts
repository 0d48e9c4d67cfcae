import { CalendarIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { TODAY_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';

export { texts };

export const pages: readonly Page[] = [
  {
    path: TODAY_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 1 },
    icon: CalendarIcon,
    top: true,
    load: async () => (await import('./today-page.tsx')).TodayPage,
  },
];
