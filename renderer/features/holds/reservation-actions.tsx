import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#renderer/lib/bridge.ts';
import { refreshQueries } from '#renderer/lib/queries.ts';
import { useOffline } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { paymentMethod } from '#shared/contract/buying.ts';
import { isAmong } from '#shared/contract/growth.ts';
import type { Data } from '#shared/contract/routes.ts';

export type HeldReservation = Data<'wallet.holds'>['reservations'][number];
export type OnResume = (held: HeldReservation, reservation: Data<'purchase.resume'>) => void;

export function ReservationActions({
  held,
  onResume,
}: {
  held: HeldReservation;
  onResume: OnResume;
}): ReactNode {
  const { t } = useTranslation(['holds', 'common']);
  const { reference_id } = held;
  const resume = useMutation({
    mutationFn: () => api('purchase.resume', { reference_id }),
    onError: toastFailure,
    onSettled: refreshQueries,
  });
  const cancel = useMutation({
    mutationFn: () => api('purchase.cancel', { reference_id }, crypto.randomUUID()),
    onSuccess: () => toast(t(held.held.cents > 0 ? 'released' : 'cancelled')),
    onError: toastFailure,
    onSettled: refreshQueries,
  });
  const disabled = useOffline() || resume.isPending || cancel.isPending;
  return (
    <div className="holds-actions">
      <Button
        size="small"
        text={t('common:cancel')}
        disabled={disabled}
        loading={cancel.isPending}
        onClick={() => cancel.mutate()}
      />
      {isAmong(paymentMethod.options, held.payment_method) && (
        <Button
          size="small"
          intent="primary"
          text={t('resume')}
          disabled={disabled}
          loading={resume.isPending}
          onClick={() => resume.mutate(undefined, { onSuccess: ({ data }) => onResume(held, data) })}
        />
      )}
    </div>
  );
}
