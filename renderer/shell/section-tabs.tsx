import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router';
import { useAvailable } from '../lib/copy.ts';
import type { Page } from '../lib/feature.ts';
import { useLanguage } from '../lib/terminal.ts';
import { sectionOf } from './pages.ts';

/** Leads to the other pages under the same entry of the rail. */
export function SectionTabs({ page }: { page: Page }): ReactNode {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const tabs = sectionOf(page).filter(useAvailable());
  if (tabs.length < 2) return null;
  return (
    <nav className="section-tabs" aria-label={t('section')}>
      {tabs.map(({ path, title }) => (
        <NavLink key={path} to={path}>
          {title[language]}
        </NavLink>
      ))}
    </nav>
  );
}
