import './frame.css';
import { useEffect, type ReactNode } from 'react';
import {
  matchPath,
  Outlet,
  useBlocker,
  useLocation,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router';
import { tooOld } from '#shared/ipc/too-old.ts';
import { Commands } from '../features/palette/index.ts';
import { InboxPanel } from '../features/practice/index.ts';
import { LogOutDialog } from '../features/session/index.ts';
import { run } from '../lib/bridge.ts';
import { CHART_PATH, chartPath, stateField, WORKSPACE_PATH } from '../lib/paths.ts';
import { useLanguage, useTerminal } from '../lib/terminal.ts';
import { toastFailure } from '../lib/toasts.tsx';
import { usePainting } from '../lib/use-painting.ts';
import { TooOld } from './interruptions.tsx';
import { pages, useCurrentPage } from './pages.ts';
import { StatusBar } from './status-bar.tsx';

/** The window keeps its view. Any other page opens in the main window, but a painting chosen over a chart is charted. */
function useLinksToMain(): void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const charting = matchPath(CHART_PATH, pathname) !== null;
  const blocker = useBlocker(({ nextLocation: next }) =>
    charting ? !matchPath(CHART_PATH, next.pathname) : next.pathname !== pathname,
  );
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    const { pathname: path, search, state } = blocker.location;
    const painting = path === WORKSPACE_PATH && new URLSearchParams(search).get('painting');
    blocker.reset();
    if (charting && painting) return void navigate(chartPath(painting));
    const destination = { page: path + search, paintingId: stateField(state, 'paintingId') };
    run('windows.showInMain', destination).catch(toastFailure);
  }, [blocker, charting, navigate]);
}

function Title({ subject }: { subject?: string | undefined }): null {
  const view = useCurrentPage()?.title[useLanguage()];
  useEffect(() => {
    document.title = [subject, view, 'Cimaise'].filter(Boolean).join(' · ');
  }, [subject, view]);
  return null;
}

/** Several windows of one view are told apart by their painting. */
function PaintingTitle({ id }: { id: string }): ReactNode {
  const language = useLanguage();
  return <Title subject={usePainting(id).painting?.title[language]} />;
}

/** Around the view of an extra window. The menus, the ticker and the notices stay in the main one. */
export function ExtraFrame(): ReactNode {
  const language = useLanguage();
  const stale = useTerminal(({ live }) => live === 'stale');
  const outdated = useTerminal((terminal) => tooOld(terminal)?.error[language]);
  const [query] = useSearchParams();
  const paintingId = useParams().id ?? query.get('painting');
  useLinksToMain();
  return (
    <div className={stale ? 'frame frame-extra prices-stale' : 'frame frame-extra'}>
      {paintingId ? <PaintingTitle id={paintingId} /> : <Title />}
      <div className="frame-body" data-full-bleed>
        <main>
          <div className="frame-page stack">{outdated ? <TooOld reason={outdated} /> : <Outlet />}</div>
        </main>
        <InboxPanel />
      </div>
      <LogOutDialog />
      <StatusBar />
      <Commands pages={pages} />
    </div>
  );
}
