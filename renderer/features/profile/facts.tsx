import { Tag } from '@blueprintjs/core';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contract/accounts.ts';

function NotGiven(): ReactNode {
  return <span className="muted">{useTranslation('profile').t('notGiven')}</span>;
}

export function PhoneStatus({ member: { phone, ipe } }: { member: Profile }): ReactNode {
  const { t } = useTranslation('profile');
  if (!phone) return <NotGiven />;
  const whole = phone.code + phone.number;
  return (
    <span>
      <span className="figure">{parsePhoneNumberFromString(whole)?.formatInternational() ?? whole}</span>{' '}
      <Tag minimal intent={ipe ? 'none' : 'warning'}>
        {t(ipe ? 'verified' : 'unverified')}
      </Tag>
    </span>
  );
}
