import { OverlaysProvider } from '@blueprintjs/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { createHashRouter, Navigate, RouterProvider, type DataRouter, type RouteObject } from 'react-router';
import { PagesContext } from '../components/page-dialog.tsx';
import { loadHomePage } from '../features/home/index.ts';
import { isExtraWindow } from '../lib/extra-window.ts';
import { startPaths } from '../lib/paths.ts';
import { queryClient } from '../lib/queries.ts';
import { terminalState } from '../lib/terminal.ts';
import { Toasts } from '../lib/toasts.tsx';
import { AfterFirstPaint } from './after-first-paint.ts';
import { ExtraFrame } from './extra-frame.tsx';
import { Frame } from './frame.tsx';
import { Guard, Home } from './guard.tsx';
import { Crash } from './interruptions.tsx';
import { Lifetime } from './lifetime.tsx';
import { pages } from './pages.ts';

const routes: RouteObject[] = [
  {
    element: isExtraWindow ? (
      <ExtraFrame />
    ) : (
      <>
        <Frame />
        <AfterFirstPaint />
      </>
    ),
    ErrorBoundary: Crash,
    hydrateFallbackElement: <></>,
    children: [
      {
        Component: Home,
        ErrorBoundary: Crash,
        children: [{ index: true, lazy: { Component: loadHomePage } }],
      },
      ...pages.map(({ path, guard, load }) => ({
        element: <Guard guard={guard} />,
        // Here too, so that a page's fault leaves the menus standing.
        ErrorBoundary: Crash,
        children: [{ path, lazy: { Component: load } }],
      })),
      { path: '*', element: <Navigate to="/" replace /> },
    ],
  },
];

/** A member starts on their own page, so that the visitors' home is neither loaded nor drawn on the way. */
export function startRouter(): DataRouter {
  const { member, copy, preferences } = terminalState();
  if (member && !copy && !location.hash)
    history.replaceState(null, '', `#${startPaths[preferences.startPage]}`);
  return createHashRouter(routes);
}

export function App({ router }: { router: DataRouter }): ReactNode {
  // An effect, so that a link comes after the first page's own redirect and wins over it.
  useEffect(() => window.cimaise.on('navigate', (path) => void router.navigate(path)), [router]);
  return (
    <QueryClientProvider client={queryClient}>
      <OverlaysProvider>
        <PagesContext value={pages}>
          <Lifetime router={router}>
            <RouterProvider router={router} />
          </Lifetime>
        </PagesContext>
        <Toasts />
      </OverlaysProvider>
    </QueryClientProvider>
  );
}
