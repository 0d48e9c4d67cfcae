import { Button } from '@blueprintjs/core';
import { LabTestIcon } from '@blueprintjs/icons';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField } from '#renderer/components/fields.tsx';
import { Modal } from '#renderer/components/modal.tsx';
import { practicePerson } from '#shared/contract/social.ts';
import type { Simulation } from '#shared/ipc/social.ts';

interface Props {
  readonly provider: string;
  readonly onChoose: (simulation: Simulation) => void;
  readonly onClose: () => void;
}

/** Stands where the provider's own page would, on a practice market. */
export function PracticeDialog({ provider, onChoose, onClose }: Props): ReactNode {
  const { t } = useTranslation(['social', 'common']);
  const { control, handleSubmit } = useForm({
    resolver: zodResolver(practicePerson),
    defaultValues: {
      email: `${provider.toLowerCase()}@practice.invalid`,
      first_name: 'Practice',
      last_name: 'Collector',
    },
  });
  return (
    <Modal title={t('practice.title', { provider })} icon={<LabTestIcon />} onClose={onClose}>
      <p className="muted">{t('practice.lead', { provider })}</p>
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          // React would pass it on to a form around the buttons.
          event.stopPropagation();
          void handleSubmit((person) => onChoose({ act: 'succeed', person }))(event);
        }}
      >
        <FormField
          control={control}
          name="email"
          label={t('practice.email')}
          inputMode="email"
          spellCheck={false}
          autoFocus
        />
        <div className="social-names">
          <FormField control={control} name="first_name" label={t('firstName')} />
          <FormField control={control} name="last_name" label={t('lastName')} />
        </div>
        <div className="social-outcomes">
          {(['decline', 'stall'] as const).map((act) => (
            <Button key={act} text={t(`practice.${act}`)} onClick={() => onChoose({ act })} />
          ))}
          <Button text={t('common:cancel')} onClick={onClose} />
          <Button type="submit" intent="primary" text={t('practice.succeed')} />
        </div>
      </form>
    </Modal>
  );
}
