import { Button } from '@blueprintjs/core';
import { DisableIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/components/layout.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { TextAreaField } from '#renderer/components/text-area-field.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { formatDate } from '#renderer/lib/format.ts';
import { refreshQueries, useApi } from '#renderer/lib/queries.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { profileRoutes } from '#shared/contract/profile.ts';
import { useSubmit } from './use-submit.ts';

const route = profileRoutes['profile.requestDisable'];

export function DisableSection(): ReactNode {
  const { t } = useTranslation('profile');
  const language = useLanguage();
  const [open, setOpen] = useState(false);
  const pending = useApi('profile.disableRequest', {}).data?.data;
  return (
    <Panel title={t('disable.title')}>
      {pending ? (
        <p role="status">{t('disable.pending', { date: formatDate(pending.t, language) })}</p>
      ) : (
        <div className="profile-row">
          <p className="muted">{t('disable.lead')}</p>
          <Button text={t('disable.open')} onClick={() => setOpen(true)} />
        </div>
      )}
      {open && <DisableDialog onClose={() => setOpen(false)} />}
    </Panel>
  );
}

function DisableDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const form = useForm({ resolver: zodResolver(route.input), defaultValues: { reason: '' } });
  const { onSubmit, busy } = useSubmit(form, async (request) => {
    await api('profile.requestDisable', request);
    toast(route.message);
    refreshQueries();
    onClose();
  });
  return (
    <Modal title={t('disable.open')} icon={<DisableIcon />} onClose={onClose}>
      <p className="muted">{t('disable.effects')}</p>
      <form className="stack" noValidate onSubmit={onSubmit}>
        <TextAreaField control={form.control} name="reason" label={t('disable.reason')} autoFocus />
        <div className="modal-actions">
          <Button text={t('common:cancel')} onClick={onClose} />
          <Button type="submit" intent="primary" text={t('disable.send')} loading={busy} />
        </div>
      </form>
    </Modal>
  );
}
