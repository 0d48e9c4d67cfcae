import '../../shell/frame.css';
import { Button } from '@blueprintjs/core';
import { ArrowLeftIcon, LogOutIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, matchRoutes, Outlet, useLocation } from 'react-router';
import type { SignedInStaff } from '#shared/office/api.ts';
import { roleNames } from '#shared/office/roles.ts';
import { OpenedCommand } from '../components/command-button.tsx';
import { RefusalBanner } from '../components/reading.tsx';
import { call } from '../lib/http.ts';
import { useText } from '../lib/language.ts';
import { changeSession } from '../lib/session.ts';
import { pages } from '../pages/index.ts';
import { Header } from './header.tsx';
import { Menu } from './menu.tsx';
import { texts } from './texts.ts';

export function Frame({ staff }: { staff: SignedInStaff }): ReactNode {
  const t = useText();
  const { pathname } = useLocation();
  const page = matchRoutes([...pages], pathname)?.[0]?.route;
  const parent = pages.find(({ path }) => path === page?.parent);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [pathname]);
  const signOut = useMutation({ mutationFn: () => call('POST /sign-out', {}), onSuccess: changeSession });
  return (
    <div className="office-frame">
      <button type="button" className="skip-link" onClick={() => main.current?.focus()}>
        {t(texts.skip)}
      </button>
      <Header title={page?.title}>
        <p className="office-person">
          {staff.name}
          <small className="muted">{t(roleNames[staff.role])}</small>
        </p>
        <Button
          variant="minimal"
          icon={<LogOutIcon />}
          text={t(texts.signOut)}
          onClick={() => signOut.mutate()}
        />
      </Header>
      <div className="frame-body">
        <Menu current={page?.parent ?? page?.path} />
        <main ref={main} tabIndex={-1} data-path={pathname}>
          <div className="frame-page stack">
            <RefusalBanner error={signOut.error} />
            {parent && (
              <Link className="frame-back" to={parent.path}>
                <ArrowLeftIcon size={12} />
                {t(parent.title)}
              </Link>
            )}
            <Outlet />
          </div>
        </main>
      </div>
      <OpenedCommand />
    </div>
  );
}
