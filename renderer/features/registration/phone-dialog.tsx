import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#renderer/lib/bridge.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import type { Phone } from '#shared/rules/person.ts';
import { OtpDialog } from '../otp/index.ts';
import { sentEarlier, useCode } from '../otp/use-code.tsx';

export function PhoneDialog({ phone, onClose }: { phone: Phone; onClose: () => void }): ReactNode {
  const { t } = useTranslation('registration');
  const fields = { country_code: phone.code, number: phone.number, slug: phone.slug };
  const actor = useCode(
    {
      sent: sentEarlier(phone.number.slice(-5)),
      async verify(verification_code) {
        const { message } = await api('account.verifyPhone', { ...fields, verification_code });
        if (message) toast(message);
      },
      resend: async () => (await api('account.setPhone', fields)).data,
    },
    onClose,
  );
  return (
    <OtpDialog actor={actor} cancelText={t('later')}>
      <p>{t('phoneOffer')}</p>
    </OtpDialog>
  );
}
