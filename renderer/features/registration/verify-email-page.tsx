import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router';
import { AuthLayout } from '#renderer/components/auth-layout.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { useLogOut } from '#renderer/lib/log-out.ts';
import { useOnward } from '#renderer/lib/session.ts';
import { useMember } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { emailCodeMessage, type CodeSent, type Profile } from '#shared/contract/accounts.ts';
import { OtpForm } from '../otp/index.ts';
import { sentEarlier, useCode } from '../otp/use-code.tsx';
import { CorrectEmail } from '../profile/email-form.tsx';
import { phoneOfferedTo } from './phone-offer.tsx';

export function VerifyEmailPage(): ReactNode {
  const member = useMember();
  const { next = '/' } = useOnward();
  if (!member) return null;
  return member.iev ? <Navigate to={next} replace /> : <Unverified member={member} />;
}

function Unverified({ member: { _id, email } }: { member: Profile }): ReactNode {
  const { t } = useTranslation(['registration', 'common']);
  // The server keeps a code that it sent moments ago, as at registration.
  const { mutate, data, isError } = useMutation({
    mutationFn: () => api('account.sendEmailCode', {}),
    onSuccess: () => toast(emailCodeMessage),
    onError: toastFailure,
  });
  useEffect(() => mutate(), [mutate]);
  const sent = isError ? sentEarlier(email) : data?.data;
  return (
    <AuthLayout title={t('verifyTitle')} lead={t('verifyLead', { email })}>
      {sent ? (
        <CodeForm memberId={_id} sent={sent} onFailed={mutate} />
      ) : (
        <p role="status" className="muted">
          {t('common:loading')}
        </p>
      )}
      <CorrectEmail />
    </AuthLayout>
  );
}

interface CodeFormProps {
  readonly memberId: string;
  readonly sent: CodeSent;
  readonly onFailed: () => void;
}

function CodeForm({ memberId, sent, onFailed }: CodeFormProps): ReactNode {
  const { t } = useTranslation('shell');
  const logOut = useLogOut();
  const actor = useCode(
    {
      sent,
      async verify(code) {
        const { message } = await api('account.verifyEmail', { code });
        if (message) toast(message);
        phoneOfferedTo.set(memberId);
      },
      resend: async () => (await api('account.resendEmailCode', {})).data,
    },
    (outcome) => {
      if (outcome === 'cancelled') logOut();
      if (outcome === 'failed') onFailed();
    },
  );
  return <OtpForm actor={actor} cancelText={t('logOut')} />;
}
