import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useText } from '../lib/language.ts';
import { useMay } from '../lib/session.ts';
import { useWaiting } from '../lib/waiting.ts';
import { pages } from '../pages/index.ts';
import { sections, texts } from './texts.ts';

const entries = pages
  .flatMap(({ menu, ...page }) => (menu ? [{ ...page, ...menu }] : []))
  .toSorted((a, b) => a.rank - b.rank);

/** The screens that the colleague's role opens, each with what is waiting there. */
export function Menu({ current }: { current: string | undefined }): ReactNode {
  const t = useText();
  const may = useMay();
  const waiting = useWaiting().data?.waiting ?? [];
  const waitingAt = (path: string): number =>
    waiting.filter(({ page }) => page.split('?')[0] === path).reduce((sum, { count }) => sum + count, 0);
  return (
    <nav className="office-menu" aria-label={t(texts.menu)}>
      {Object.entries(sections).map(([section, heading]) => {
        const open = entries.filter((entry) => entry.section === section && may(entry.reads));
        return (
          open.length > 0 && (
            <div key={section}>
              <p className="eyebrow">{t(heading)}</p>
              {open.map(({ path, title, icon: Icon }) => (
                <Link key={path} to={path} aria-current={path === current ? 'page' : undefined}>
                  <Icon />
                  <span>{t(title)}</span>
                  {waitingAt(path) > 0 && (
                    <b className="figure" title={t(texts.waiting, { count: waitingAt(path) })} aria-hidden>
                      {waitingAt(path)}
                    </b>
                  )}
                </Link>
              ))}
            </div>
          )
        );
      })}
    </nav>
  );
}
