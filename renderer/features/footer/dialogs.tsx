import { Button } from '@blueprintjs/core';
import { BriefcaseIcon, EnvelopeIcon, OfficeIcon, PeopleIcon } from '@blueprintjs/icons';
import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fact, Facts } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { Loading, QueryBoundary } from '#renderer/components/states.tsx';
import { useApi } from '#renderer/lib/queries.ts';
import { ContentText } from '../content/index.ts';
import { ContactForm } from './contact-form.tsx';

const icons = {
  contact: EnvelopeIcon,
  company: OfficeIcon,
  'join-us': PeopleIcon,
  'work-with-us': BriefcaseIcon,
};

export type DialogName = keyof typeof icons;

function CompanyDetails(): ReactNode {
  const { t } = useTranslation('footer');
  return (
    <QueryBoundary query={useApi('content.footer', {})}>
      {({ data: { siteSettings: site } }) => {
        const known = (['company', 'address', 'phone', 'email'] as const).filter((name) => site[name]);
        if (known.length === 0) return <p className="muted">{t('noDetails')}</p>;
        return (
          <div className="company-details stack">
            <Facts>
              {known.map((name) => (
                <Fact key={name} label={t(name)}>
                  {name === 'email' && !site.sample ? (
                    <a href={`mailto:${site.email}`}>{site.email}</a>
                  ) : (
                    site[name]
                  )}
                </Fact>
              ))}
            </Facts>
            {site.sample && <p className="muted">{t('sampleDetails')}</p>}
          </div>
        );
      }}
    </QueryBoundary>
  );
}

/** Each of the other three leads on to the contact form. */
export function FooterDialog({ name, onClose }: { name: DialogName; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['footer', 'common']);
  const [shown, setShown] = useState(name);
  const Icon = icons[shown];
  return (
    <Modal title={t(`dialogs.${shown}`)} icon={<Icon />} onClose={onClose}>
      {shown === 'contact' ? (
        <ContactForm
          object={name === 'contact' || name === 'company' ? '' : t(`dialogs.${name}`)}
          onClose={onClose}
        />
      ) : (
        <>
          {shown === 'company' ? (
            <CompanyDetails />
          ) : (
            <Suspense fallback={<Loading />}>
              <ContentText name={shown}>
                <p>{t(`invitations.${shown}`)}</p>
              </ContentText>
            </Suspense>
          )}
          <div className="modal-actions">
            <Button text={t('common:close')} onClick={onClose} />
            <Button intent="primary" text={t('write')} onClick={() => setShown('contact')} />
          </div>
        </>
      )}
    </Modal>
  );
}
