import './profile.css';
import { Button } from '@blueprintjs/core';
import { OfflineIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Amount } from '#renderer/components/figures.tsx';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Banner, reconnect } from '#renderer/components/states.tsx';
import { useMember, useOffline } from '#renderer/lib/terminal.ts';
import { IdentitySection } from '../identity/notice.tsx';
import { DataSection } from './data-section.tsx';
import { DisableSection } from './disable-section.tsx';
import { EmailForm } from './email-form.tsx';
import { BeneficiariesSection, InheritedSection } from './inheritance-sections.tsx';
import { BankSection, PaypalSection } from './payout-sections.tsx';
import { PersonalSection } from './personal-section.tsx';
import { PhoneSection } from './phone-section.tsx';

export function ProfilePage(): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const member = useMember();
  const offline = useOffline();
  if (!member) return null;
  return (
    <>
      <PageHeader
        title={t('title')}
        lead={`${member.first_name} ${member.last_name}`}
        aside={
          <p>
            <span className="muted">{t('common:wallet')}</span> <Amount own value={member.wallet_amount} />
          </p>
        }
      />
      {offline && (
        <Banner
          intent="warning"
          icon={<OfflineIcon />}
          action={<Button size="small" variant="minimal" text={t('common:retry')} onClick={reconnect} />}
        >
          {t('offline')}
        </Banner>
      )}
      {/* Disabled rather than removed, so that what was typed outlasts an outage. */}
      <fieldset className={offline ? 'profile-grid profile-offline' : 'profile-grid'} disabled={offline}>
        <div className="stack">
          <PersonalSection member={member} />
          <BankSection member={member} />
          <PaypalSection member={member} />
          <BeneficiariesSection />
        </div>
        <div className="stack">
          <PhoneSection member={member} />
          <IdentitySection />
          <Panel title={t('email.title')} aside={<span className="profile-current">{member.email}</span>}>
            <EmailForm />
          </Panel>
          <Panel title={t('password.title')}>
            <div className="profile-row">
              <p className="muted">{t(member.has_password ? 'password.lead' : 'password.none')}</p>
              <LinkButton
                to="/change-password"
                text={t(member.has_password ? 'password.change' : 'password.set')}
              />
            </div>
          </Panel>
          <InheritedSection />
          <DataSection />
          <DisableSection />
        </div>
      </fieldset>
    </>
  );
}
