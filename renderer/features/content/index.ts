import { createElement, lazy } from 'react';
import { textOf, type Page } from '#renderer/lib/feature.ts';
import { pageNames } from '#shared/content-names.ts';
import { texts } from './texts.ts';

export { texts };

/** Lazy, so that the Markdown parser stays out of the window's start. */
export const ContentText = lazy(async () => ({ default: (await import('./content-text.tsx')).ContentText }));

export const pages: readonly Page[] = pageNames.map((name) => ({
  path: `/${name}`,
  guard: 'public',
  title: textOf(texts, name),
  menus: name === 'about' ? { main: 20 } : {},
  async load() {
    const { ContentPage } = await import('./content-page.tsx');
    return () => createElement(ContentPage, { name });
  },
}));
