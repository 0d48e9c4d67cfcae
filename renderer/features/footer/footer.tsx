import './footer.css';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { run } from '#renderer/lib/bridge.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { documentNames, socialNetworks, type PageName } from '#shared/content-names.ts';
import type { SiteSettings } from '#shared/contract/content.ts';
import type { Data } from '#shared/contract/routes.ts';
import type { DialogName } from './dialogs.tsx';

const FooterDialog = lazy(async () => ({ default: (await import('./dialogs.tsx')).FooterDialog }));

const dialogs: readonly DialogName[] = ['contact', 'company', 'join-us', 'work-with-us'];

const networkNames = {
  youtube: 'YouTube',
  linkedin: 'LinkedIn',
  instagram: 'Instagram',
  facebook: 'Facebook',
  twitter: 'X (Twitter)',
};

function Column({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <nav aria-label={title}>
      <span className="eyebrow">{title}</span>
      {children}
    </nav>
  );
}

function PageLinks({ names }: { names: readonly PageName[] }): ReactNode {
  const { t } = useTranslation('content');
  return names.map((name) => (
    <Link key={name} to={`/${name}`}>
      {t(name)}
    </Link>
  ));
}

function OutsideLink({ href, text }: { href: string | null | undefined; text: string }): ReactNode {
  return (
    href && (
      <a href={href} target="_blank" rel="noreferrer">
        {text}
      </a>
    )
  );
}

function Documents({ files }: { files: Data<'content.footer'>['weexDocs'] }): ReactNode {
  const { t } = useTranslation('footer');
  const language = useLanguage();
  const documents = documentNames.flatMap((name) => {
    const paths = { en: files[`${name}_en`], fr: files[name] };
    const shown = paths[language] ? language : language === 'en' ? 'fr' : 'en';
    const path = paths[shown];
    const kind = shown === language ? 'PDF' : `PDF, ${shown.toUpperCase()}`;
    return path ? [{ path, name: t(`documents.${name}`), kind }] : [];
  });
  if (documents.length === 0) return null;
  return (
    <Column title={t('columns.documents')}>
      {documents.map(({ path, name, kind }) => (
        <button
          key={name}
          type="button"
          onClick={() => void run('files.open', { path, name }).catch(toastFailure)}
        >
          {name} <small>{kind}</small>
        </button>
      ))}
    </Column>
  );
}

function Claims({ site }: { site: SiteSettings }): ReactNode {
  const { t } = useTranslation('footer');
  const { labels, licence_number, sample, social_media_links } = site;
  return (
    <div className="footer-claims">
      {[...new Set(labels)].map((label) => (
        <span key={label} className="footer-label">
          {label}
        </span>
      ))}
      {licence_number && <span>{t('licence', { number: licence_number })}</span>}
      {sample && (labels.length > 0 || licence_number) && <strong>{t('samples')}</strong>}
      {socialNetworks.map((network) => (
        <OutsideLink key={network} href={social_media_links[network]} text={networkNames[network]} />
      ))}
    </div>
  );
}

/** Its links and dialogs stand even when the operator's settings cannot be had. */
export function Footer(): ReactNode {
  const { t } = useTranslation(['footer', 'certificate']);
  const data = useApi('content.footer', {}).data?.data;
  const [dialog, setDialog] = useState<DialogName>();
  return (
    <footer className="footer">
      <div className="footer-columns">
        <Column title={t('columns.house')}>
          <PageLinks names={['about', 'collaborators', 'board', 'partners', 'press']} />
        </Column>
        <Column title={t('columns.help')}>
          <PageLinks names={['presentation', 'faqs', 'lexique', 'coverage']} />
          <Link to="/verify-certificate">{t('certificate:title')}</Link>
          <OutsideLink href={data?.siteSettings.blog} text={t('blog')} />
        </Column>
        <Column title={t('columns.legal')}>
          <PageLinks names={['terms', 'privacy-policy', 'cookies', 'devigulation']} />
        </Column>
        {data && <Documents files={data.weexDocs} />}
        <Column title={t('columns.reach')}>
          {dialogs.map((name) => (
            <button key={name} type="button" aria-haspopup="dialog" onClick={() => setDialog(name)}>
              {t(`dialogs.${name}`)}
            </button>
          ))}
        </Column>
      </div>
      {data && <Claims site={data.siteSettings} />}
      <Suspense>{dialog && <FooterDialog name={dialog} onClose={() => setDialog(undefined)} />}</Suspense>
    </footer>
  );
}
