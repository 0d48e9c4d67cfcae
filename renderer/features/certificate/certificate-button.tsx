import './certificate.css';
import { Button } from '@blueprintjs/core';
import { DocumentIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';

/** Saves the certificate of a completed purchase. */
export function CertificateButton({ reference }: { reference: string }): ReactNode {
  const { t } = useTranslation('certificate');
  const save = useMutation({
    mutationFn: () => run('certificate.save', { reference_id: reference }),
    onSuccess(saved) {
      if (!saved) return;
      const { fileName: file, unprintable } = saved;
      if (unprintable.length === 0) toast(t('saved', { file }));
      else toast(t('savedWithGaps', { file, texts: unprintable.join(', ') }), 'warning');
    },
    onError: toastFailure,
  });
  const label = t('save', { reference });
  return (
    <Button
      size="small"
      icon={<DocumentIcon />}
      className="certificate-button"
      text={t('source')}
      title={label}
      aria-label={label}
      loading={save.isPending}
      onClick={() => save.mutate()}
    />
  );
}
