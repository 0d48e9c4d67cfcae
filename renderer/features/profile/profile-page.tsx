import './profile.css';
import { EditIcon, PhoneIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar } from '#renderer/components/avatar.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { Fact, Facts, PageHeader, Panel } from '#renderer/components/layout.tsx';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { failureOf } from '#renderer/lib/failures.ts';
import { formatDay } from '#renderer/lib/format.ts';
import { useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useMember } from '#renderer/lib/terminal.ts';
import { isoCode } from '#shared/money/money.ts';
import { NotGiven, PhoneStatus } from './facts.tsx';

export function ProfilePage(): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const language = useLanguage();
  const member = useMember();
  if (!member) return null;
  const regions = new Intl.DisplayNames(language, { type: 'region' });
  return (
    <>
      <div className="profile-row">
        <Avatar member={member} size="large" />
        <PageHeader
          title={t('title')}
          lead={`${member.first_name} ${member.last_name}`}
          aside={<LinkButton to="/user/edit" icon={<EditIcon />} text={t('edit')} />}
        />
      </div>
      {!member.ipe && (
        <Banner
          intent="warning"
          icon={<PhoneIcon />}
          action={<LinkButton to="/user/edit" size="small" variant="minimal" text={t('phone.verify')} />}
        >
          {t('phone.needed')}
        </Banner>
      )}
      <div className="profile-grid">
        <Panel title={t('personal.title')}>
          <Facts>
            <Fact label={t('personal.firstName')}>{member.first_name}</Fact>
            <Fact label={t('personal.lastName')}>{member.last_name}</Fact>
            <Fact label={t('common:form.country')}>
              {member.country ? regions.of(member.country) : <NotGiven />}
            </Fact>
            <Fact label={t('common:form.birthDate')}>
              {member.birth_date ? formatDay(member.birth_date, language) : <NotGiven />}
            </Fact>
            <Fact label={t('email.title')}>{member.email}</Fact>
            <Fact label={t('common:form.phone')}>
              <PhoneStatus member={member} />
            </Fact>
          </Facts>
        </Panel>
        <Panel title={t('payouts')}>
          <Facts>
            <Fact label={t('common:wallet')}>
              <Amount own value={member.wallet_amount} />
            </Fact>
            <Fact label={t('personal.currency')}>{isoCode(member.curr)}</Fact>
            <Fact label={t('bank.title')}>
              <MaskedBank />
            </Fact>
            <Fact label={t('paypal.title')}>{member.paypal?.email ?? <NotGiven />}</Fact>
          </Facts>
        </Panel>
      </div>
    </>
  );
}

function MaskedBank(): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const { data, error } = useApi('profile.bank', {});
  if (data?.data)
    return <span className="figure">{`${data.data.iban.slice(0, 2)} •••• ${data.data.iban.slice(-4)}`}</span>;
  if (data) return <NotGiven />;
  const why = error && failureOf(error).code === 'offline' ? 'needsConnection' : 'common:failed';
  return <span className="muted">{t(error ? why : 'common:loading')}</span>;
}
