import { CalendarIcon } from '@blueprintjs/icons';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { TODAY_PATH } from '#renderer/lib/paths.ts';
import { texts } from './texts.ts';
import { TodayPage } from './today-page.tsx';

export { texts };

export const pages: readonly Page[] = [
  {
    path: TODAY_PATH,
    guard: 'member',
    title: textOf(texts, 'title'),
    menus: { rail: 1 },
    icon: CalendarIcon,
    top: true,
    // Part of the first script, so that a launch on it waits for no other.
    load: () => Promise.resolve(TodayPage),
  },
];
