import { Button, OverlaysProvider } from '@blueprintjs/core';
import { ErrorIcon, LockIcon, SearchIcon } from '@blueprintjs/icons';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createBrowserRouter, Outlet, RouterProvider } from 'react-router';
import { INVITATION_PATH, OFFICE_PATH } from '#shared/office/api.ts';
import { StateMessage } from '../../components/states.tsx';
import { Reading } from '../components/reading.tsx';
import { useText } from '../lib/language.ts';
import type { OfficePage } from '../lib/page.ts';
import { queryClient, useMay, useSession } from '../lib/session.ts';
import { pages } from '../pages/index.ts';
import { Frame } from './frame.tsx';
import { SignIn } from './sign-in.tsx';
import { texts } from './texts.ts';

/** Signing in keeps the address, so that a link to a screen leads there. */
function Entrance(): ReactNode {
  return (
    <Reading query={useSession()}>
      {(session) =>
        session.staff ? <Frame key={session.staff.id} staff={session.staff} /> : <SignIn session={session} />
      }
    </Reading>
  );
}

function Guard({ page }: { page: OfficePage }): ReactNode {
  const t = useText();
  if (useMay()(page.reads)) return <Outlet />;
  return (
    <StateMessage icon={<LockIcon />} title={t(texts.notAllowed)}>
      {t(texts.askAdministrator)}
    </StateMessage>
  );
}

function NotFound(): ReactNode {
  return <StateMessage icon={<SearchIcon />} title={useText()(texts.notFound)} />;
}

/** Also what a tab shows when the server was upgraded under it, and its next script is gone. */
function Crash(): ReactNode {
  const t = useText();
  return (
    <StateMessage
      icon={<ErrorIcon />}
      title={t(texts.crashed)}
      action={<Button text={t(texts.reload)} onClick={() => location.reload()} />}
    />
  );
}

const router = createBrowserRouter(
  [
    {
      ErrorBoundary: Crash,
      hydrateFallbackElement: <></>,
      children: [
        {
          path: INVITATION_PATH.slice(OFFICE_PATH.length),
          lazy: { Component: async () => (await import('./invitation.tsx')).InvitationPage },
        },
        {
          Component: Entrance,
          children: [
            ...pages.map((page) => ({
              element: <Guard page={page} />,
              ErrorBoundary: Crash,
              children: [{ path: page.path, lazy: { Component: page.load } }],
            })),
            { path: '*', Component: NotFound },
          ],
        },
      ],
    },
  ],
  { basename: OFFICE_PATH },
);

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <OverlaysProvider>
        <RouterProvider router={router} />
      </OverlaysProvider>
    </QueryClientProvider>
  );
}
