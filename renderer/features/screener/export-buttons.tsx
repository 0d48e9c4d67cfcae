import { Button, ButtonGroup } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import type { OperationInput } from '#shared/ipc/operations.ts';
import { screenFormats } from '#shared/ipc/screener.ts';

type Request = OperationInput<'screener.save'>;

/** Saves every row that passes the screen, in its order and under its columns. */
export function ExportButtons(table: Omit<Request, 'format'>): ReactNode {
  const { t } = useTranslation(['screener', 'exports']);
  const { mutate, isPending } = useMutation({
    mutationFn: (request: Request) => run('screener.save', request),
    onSuccess(saved, { works }) {
      if (saved) toast(t('exports:saved', { count: works.length, file: saved.fileName }));
    },
    onError: toastFailure,
  });
  return (
    <ButtonGroup>
      {screenFormats.map((format) => (
        <Button
          key={format}
          icon={<DownloadIcon />}
          text={format.toUpperCase()}
          title={t(`export.${format}`)}
          disabled={isPending || table.works.length === 0}
          onClick={() => mutate({ ...table, format })}
        />
      ))}
    </ButtonGroup>
  );
}
