import '../../shell/header.css';
import './office.css';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { languageNames, languages, type Text } from '#shared/text.ts';
import { Logo } from '../../shell/logo.tsx';
import { Status } from '../components/values.tsx';
import { chooseLanguage, useLanguage, useText } from '../lib/language.ts';
import { useSession } from '../lib/session.ts';
import { texts } from './texts.ts';

/** `title` names the browser's tab. */
export function Header({ title, children }: { title: Text | undefined; children?: ReactNode }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const session = useSession().data;
  const tab = [title && t(title), session?.marketplace].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = tab;
  }, [tab]);
  return (
    <header className="header office-header">
      <Link className="header-brand serif" to="/">
        <Logo size={22} />
        <b>{session?.marketplace}</b>
        <small className="eyebrow">{t(texts.office)}</small>
      </Link>
      {session?.sample_staff && <Status tone="warning">{t(texts.practice)}</Status>}
      <div className="header-switch" role="group" aria-label={t(texts.language)}>
        {languages.map((each) => (
          <button
            key={each}
            type="button"
            lang={each}
            title={languageNames[each]}
            aria-pressed={each === language}
            onClick={() => chooseLanguage(each)}
          >
            {each.toUpperCase()}
          </button>
        ))}
      </div>
      {children}
    </header>
  );
}
