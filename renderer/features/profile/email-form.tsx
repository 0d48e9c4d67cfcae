import './profile.css';
import { Button } from '@blueprintjs/core';
import { EnvelopeIcon, TickIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField } from '#renderer/components/fields.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { PasswordField } from '#renderer/components/password-field.tsx';
import { api, run } from '#renderer/lib/bridge.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { profileRoutes } from '#shared/contract/profile.ts';
import { useCodePrompt } from '../otp/use-code.tsx';
import { SectionForm } from './section-form.tsx';

/** After the change the main process signs the member out, and the page's guard leads to the login page. */
export function EmailForm(): ReactNode {
  const { t } = useTranslation('profile');
  const language = useLanguage();
  const [changed, setChanged] = useState(false);
  const { ask, dialog } = useCodePrompt();
  const form = useForm({
    resolver: zodResolver(profileRoutes['profile.changeEmail'].input),
    defaultValues: { email: '', password: '' },
  });
  return (
    <>
      <SectionForm
        form={form}
        action={t('email.change')}
        note={t('email.lead')}
        send={(typed) =>
          ask({
            send: () => api('profile.changeEmail', typed),
            async verify(code) {
              await run('profile.confirmEmail', { email: typed.email, code });
              setChanged(true);
            },
          })
        }
      >
        <FormField
          control={form.control}
          name="email"
          label={t('email.new')}
          autoComplete="off"
          inputMode="email"
          spellCheck={false}
        />
        <PasswordField control={form.control} name="password" label={t('password.current')} />
      </SectionForm>
      {dialog}
      {changed && (
        <Modal title={t('email.changed')} icon={<TickIcon />} onClose={() => undefined}>
          <p>{profileRoutes['profile.confirmEmail'].message[language]}</p>
        </Modal>
      )}
    </>
  );
}

/** For a member who mistyped their address, and so cannot reach the profile. */
export function CorrectEmail(): ReactNode {
  const { t } = useTranslation(['profile', 'common']);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="minimal" text={t('email.correct')} onClick={() => setOpen(true)} />
      {open && (
        <Modal
          title={t('email.change')}
          icon={<EnvelopeIcon />}
          onClose={() => setOpen(false)}
          enforceFocus={false}
        >
          <EmailForm />
          <Button variant="minimal" text={t('common:cancel')} onClick={() => setOpen(false)} />
        </Modal>
      )}
    </>
  );
}
