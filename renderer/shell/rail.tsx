import './rail.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Amount } from '../components/figures.tsx';
import { HoldsLink } from '../features/holds/index.ts';
import { moveWithArrows } from '../lib/arrow-keys.ts';
import { useAvailable } from '../lib/copy.ts';
import { useLanguage, useMember } from '../lib/terminal.ts';
import { pagesOf, useCurrentPage } from './pages.ts';

/** One stop for the Tab key; the arrow keys move along it. */
export function Rail(): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const language = useLanguage();
  const member = useMember();
  const entries = pagesOf('rail').filter(useAvailable());
  const page = useCurrentPage();
  const current = entries.find(({ path }) => path === (page?.section?.path ?? page?.parent ?? page?.path));
  const tabStop = current ?? entries[0];
  return (
    <nav className="rail" aria-label={t('rail')} onKeyDown={(event) => moveWithArrows(event, ':scope > a')}>
      {entries.map(({ path, title, icon: Icon }) => (
        <Link
          key={path}
          to={path}
          title={title[language]}
          aria-label={title[language]}
          aria-current={path === current?.path ? 'page' : undefined}
          tabIndex={path === tabStop?.path ? 0 : -1}
        >
          {Icon && <Icon />}
          <span className="rail-label">{title[language]}</span>
        </Link>
      ))}
      {member && (
        <dl className="rail-wallet">
          <dt className="eyebrow">{t('common:wallet')}</dt>
          <dd>
            <Amount own value={member.wallet_amount} />
          </dd>
          {member.wallet_held.cents > 0 && (
            <>
              <dt className="eyebrow">
                <HoldsLink tabIndex={-1}>{t('held')}</HoldsLink>
              </dt>
              <dd className="muted">
                <Amount own value={member.wallet_held} />
              </dd>
            </>
          )}
        </dl>
      )}
    </nav>
  );
}
