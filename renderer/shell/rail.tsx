import './rail.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import { Amount } from '../components/figures.tsx';
import { HoldsLink } from '../features/holds/index.ts';
import { useAvailable } from '../lib/copy.ts';
import { useLanguage, useMember } from '../lib/terminal.ts';
import { pagesOf } from './pages.ts';

export function Rail(): ReactNode {
  const { t } = useTranslation(['shell', 'common']);
  const language = useLanguage();
  const member = useMember();
  const available = useAvailable();
  return (
    <nav className="rail" aria-label={t('rail')}>
      {pagesOf('rail')
        .filter(available)
        .map(({ path, title, icon: Icon }) => (
          <NavLink key={path} to={path} title={title[language]} aria-label={title[language]}>
            {Icon && <Icon />}
            <span className="rail-label">{title[language]}</span>
          </NavLink>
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
                <HoldsLink>{t('held')}</HoldsLink>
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
