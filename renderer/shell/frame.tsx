import './frame.css';
import { ArrowLeftIcon } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useLocation } from 'react-router';
import { tooOld } from '#shared/ipc/too-old.ts';
import { ExportProgress } from '../features/exports/index.ts';
import { FirstNotice, Footer } from '../features/footer/index.ts';
import { Commands } from '../features/palette/index.ts';
import { InboxPanel } from '../features/practice/index.ts';
import { PhoneOffer } from '../features/registration/index.ts';
import { LogOutDialog } from '../features/session/index.ts';
import { useOpenCopy } from '../lib/copy.ts';
import { SETTINGS_PATH, stateField } from '../lib/paths.ts';
import { useLanguage, useTerminal } from '../lib/terminal.ts';
import { Header } from './header.tsx';
import { Launch, TooOld } from './interruptions.tsx';
import { Notices } from './notices.tsx';
import { pages, useCurrentPage } from './pages.ts';
import { Rail } from './rail.tsx';
import { SectionTabs } from './section-tabs.tsx';
import { SkipLink } from './skip-link.tsx';
import { StatusBar } from './status-bar.tsx';
import { Ticker } from './ticker.tsx';

export function Frame(): ReactNode {
  const { t } = useTranslation('shell');
  const { pathname, state } = useLocation();
  const page = useCurrentPage();
  const language = useLanguage();
  const signedIn = useTerminal(({ member }) => member !== null);
  const stale = useTerminal(({ live }) => live === 'stale');
  const copy = useOpenCopy();
  const outdated = useTerminal((terminal) => tooOld(terminal)?.error[language]);
  const title = page?.title[language];
  const back =
    !copy && !outdated && (page?.parent ?? (page?.guard === 'member' && !page.top && !page.section && '/'));
  const inRail = page?.menus?.rail !== undefined || page?.section !== undefined;
  const railed = !outdated && (page?.guard === 'member' || copy !== null || (signedIn && inRail));
  // A member's books stay readable whatever became of the marketplace.
  const open = useTerminal(
    ({ marketplace, connection, member }) =>
      marketplace !== null && (connection.status !== 'failed' || member !== null),
  );
  useEffect(() => {
    document.title = title ? `${title} · Cimaise` : 'Cimaise';
  }, [title]);

  if (!open) return <Launch />;
  return (
    <div className={stale ? 'frame prices-stale' : 'frame'}>
      <SkipLink />
      {copy || outdated ? <div /> : <Ticker />}
      <Header />
      <div className="frame-body" data-full-bleed={copy || outdated ? undefined : page?.fullBleed}>
        {railed && <Rail />}
        {/* Keyed, so that each page opens at its top. */}
        <main key={pathname} data-path={pathname} tabIndex={-1}>
          <div className="frame-page stack">
            <Notices />
            {railed && page && <SectionTabs page={page} />}
            {back && (
              <Link className="frame-back" to={stateField(state, 'from') ?? back}>
                <ArrowLeftIcon size={12} /> {t('back')}
              </Link>
            )}
            {outdated && pathname !== SETTINGS_PATH ? <TooOld reason={outdated} /> : <Outlet />}
            {page?.guard === 'public' && !copy && !outdated && <Footer />}
          </div>
        </main>
        {!copy && <InboxPanel />}
        <PhoneOffer />
      </div>
      <FirstNotice />
      <LogOutDialog />
      <StatusBar />
      <ExportProgress />
      <Commands pages={pages} />
    </div>
  );
}
