import './register.css';
import { ErrorIcon, WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { REGISTER_PATH } from '#renderer/lib/paths.ts';
import { useRegister } from './use-register.ts';
import { AlarmWords, Summary } from './words.tsx';

/** The gravest thing known of the register, in one line. */
export function RegisterLine(): ReactNode {
  const { t } = useTranslation('register');
  const view = useRegister().data;
  if (!view) return null;
  const [alarm, trouble] = [view.alarms.at(-1), view.last?.trouble];
  const action = <LinkButton to={REGISTER_PATH} text={t('open')} />;
  if (alarm) {
    return (
      <Banner intent="danger" icon={<ErrorIcon />} action={action}>
        <AlarmWords view={view} alarm={alarm} />
      </Banner>
    );
  }
  if (trouble || view.restores.some(({ read }) => !read)) {
    return (
      <Banner intent="warning" icon={<WarningSignIcon />} action={action}>
        {trouble ? t(`troubles.${trouble}`) : t('restore.line')}
      </Banner>
    );
  }
  return (
    <p className="register-line">
      <Link to={REGISTER_PATH}>
        <Summary view={view} />
      </Link>
    </p>
  );
}
