import { Button } from '@blueprintjs/core';
import { BankAccountIcon, MobilePhoneIcon } from '@blueprintjs/icons';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { useMember } from '#renderer/lib/terminal.ts';
import { useCodePrompt } from '../otp/use-code.tsx';
import { BankForm } from './payout-sections.tsx';
import { VerifyPhone } from './phone-section.tsx';

export interface Props {
  readonly detail: 'phone' | 'bank';
  readonly onDone: () => void;
  readonly onClose: () => void;
}

export function MissingDetailDialog({ detail, onDone, onClose }: Props): ReactNode {
  const { t } = useTranslation('profile');
  const member = useMember();
  const { ask, dialog } = useCodePrompt();
  const verified = detail === 'phone' && member?.ipe === 1;
  const finish = useEffectEvent(onDone);
  useEffect(() => {
    if (verified) finish();
  }, [verified]);
  if (!member) return null;
  const later = <Button text={t('missing.later')} onClick={onClose} />;
  return (
    <>
      <Modal
        title={t(`missing.${detail}`)}
        icon={detail === 'phone' ? <MobilePhoneIcon /> : <BankAccountIcon />}
        enforceFocus={!dialog}
        onClose={onClose}
      >
        <p className="muted">
          {t(detail === 'phone' ? 'phone.needed' : 'missing.whyBank')} {t('missing.lead')}
        </p>
        {detail === 'phone' ? (
          <VerifyPhone ask={ask} phone={member.phone} dismiss={later} />
        ) : (
          <BankForm
            saved={null}
            holder={`${member.first_name} ${member.last_name}`}
            dismiss={later}
            onSaved={onDone}
          />
        )}
      </Modal>
      {dialog}
    </>
  );
}
