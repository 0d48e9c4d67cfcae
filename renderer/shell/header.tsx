import './header.css';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { currencies, isoCode } from '#shared/money/money.ts';
import { languages } from '#shared/text.ts';
import { LinkButton } from '../components/link-button.tsx';
import { AlertBell } from '../features/alerts/index.ts';
import { InboxButton } from '../features/practice/index.ts';
import { useOpenCopy } from '../lib/copy.ts';
import { updatePreferences } from '../lib/preferences.ts';
import { useDisplayCurrency, useLanguage, useMember } from '../lib/terminal.ts';
import { narrowerThan } from '../lib/use-narrow.ts';
import { AccountMenu } from './account-menu.tsx';
import { Logo } from './logo.tsx';
import { MainMenu, MenuDrawer } from './main-menu.tsx';
import { useCurrentPage } from './pages.ts';

const useMenuInDrawer = narrowerThan(1024);

const LOG_IN_PATH = '/connexion';

export function Header(): ReactNode {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const displayCurrency = useDisplayCurrency();
  const member = useMember();
  const guard = useCurrentPage()?.guard;
  const copy = useOpenCopy();
  const narrow = useMenuInDrawer();
  return (
    <header className="header">
      {narrow && <MenuDrawer logInPath={LOG_IN_PATH} />}
      <Link to="/" className="header-brand serif">
        <Logo size={24} />
        <span>Cimaise</span>
      </Link>
      {!narrow && <MainMenu />}
      {!copy && <InboxButton />}
      {!copy && member?.iev === 1 && <AlertBell />}
      <Switch
        label={t('language')}
        options={languages}
        value={language}
        name={(each) => each.toUpperCase()}
        onChange={(chosen) => updatePreferences({ language: chosen })}
      />
      {member && guard === 'member' ? (
        <span className="header-currency" title={t('accountCurrency')}>
          {isoCode(member.curr)}
        </span>
      ) : (
        <Switch
          label={t('currency')}
          options={currencies}
          value={displayCurrency}
          name={isoCode}
          onChange={(currency) => updatePreferences({ currency })}
        />
      )}
      {member ? (
        <AccountMenu member={member} />
      ) : (
        guard === 'public' && <LinkButton to={LOG_IN_PATH} intent="primary" text={t('logIn')} />
      )}
    </header>
  );
}

interface SwitchProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly name: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

function Switch<Value extends string>({
  label,
  options,
  value,
  name,
  onChange,
}: SwitchProps<Value>): ReactNode {
  return (
    <div className="header-switch" role="group" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name(option)}
        </button>
      ))}
    </div>
  );
}
