import './settings.css';
import { Button, RadioGroup } from '@blueprintjs/core';
import { InfoSignIcon } from '@blueprintjs/icons';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '#renderer/components/fields.tsx';
import { Banner, FailureBanner } from '#renderer/components/states.tsx';
import { run } from '#renderer/lib/bridge.ts';
import { failureOf } from '#renderer/lib/failures.ts';
import { queryClient } from '#renderer/lib/queries.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { toast, toastFailure } from '#renderer/lib/toasts.tsx';
import { MAX_ADDRESS_LENGTH, type MarketplaceChoice } from '#shared/ipc/desktop.ts';

const queryKey = ['settings.marketplace'];

function restart(): void {
  run('settings.restart', {}).catch(toastFailure);
}

/** Chooses the marketplace of the next start. It needs no connection to the present one. */
export function MarketplaceForm(): ReactNode {
  const { data } = useQuery({ queryKey, queryFn: () => run('settings.marketplace', {}) });
  return data && <Form {...data} />;
}

function Form({ saved, override }: MarketplaceChoice): ReactNode {
  const { t } = useTranslation('settings', { keyPrefix: 'marketplace' });
  const inUse = useTerminal((state) => state.origin);
  const [hosted, setHosted] = useState(saved !== null);
  const [address, setAddress] = useState(saved ?? '');
  const save = useMutation({
    mutationFn: () => run('settings.chooseMarketplace', { address: hosted ? address : null }),
    onSuccess(choice) {
      queryClient.setQueryData(queryKey, choice);
      setAddress(choice.saved ?? address);
      toast(t('saved'));
    },
  });
  const failure = save.error && failureOf(save.error);
  const unchanged = hosted ? [saved, ''].includes(address.trim()) : saved === null;
  return (
    <form
      className="settings-marketplace stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!save.isPending) save.mutate();
      }}
    >
      {override !== null && (
        <Banner intent="warning" icon={<InfoSignIcon />}>
          {t('overridden', { address: override })}
        </Banner>
      )}
      <RadioGroup
        aria-label={t('title')}
        selectedValue={hosted ? 'hosted' : 'practice'}
        options={(['practice', 'hosted'] as const).map((value) => ({ value, label: t(value) }))}
        onChange={({ currentTarget }) => {
          setHosted(currentTarget.value === 'hosted');
          save.reset();
        }}
      />
      {hosted ? (
        <Field
          label={t('address')}
          hint={t('hint')}
          fault={failure?.error}
          placeholder="https://market.example.com"
          maxLength={MAX_ADDRESS_LENGTH}
          spellCheck={false}
          value={address}
          onValueChange={(typed) => setAddress(typed)}
        />
      ) : (
        <FailureBanner failure={failure} />
      )}
      <div>
        <Button type="submit" text={t('save')} disabled={unchanged} loading={save.isPending} />
      </div>
      {override === null && saved !== inUse && (
        <Banner
          intent="warning"
          icon={<InfoSignIcon />}
          action={<Button size="small" intent="primary" text={t('restart')} onClick={restart} />}
        >
          {t('pending')}
        </Banner>
      )}
    </form>
  );
}
