import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useFieldArray, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { FormField } from '#renderer/components/fields.tsx';
import { Amount } from '#renderer/components/figures.tsx';
import { Panel } from '#renderer/components/layout.tsx';
import { PasswordField } from '#renderer/components/password-field.tsx';
import { QueryBoundary } from '#renderer/components/states.tsx';
import { api } from '#renderer/lib/bridge.ts';
import { refreshQueries, useApi } from '#renderer/lib/queries.ts';
import { useLanguage, useOffline } from '#renderer/lib/terminal.ts';
import { toast } from '#renderer/lib/toasts.tsx';
import { inheritanceRoutes, MAX_BENEFICIARIES, type Beneficiary } from '#shared/contract/inheritance.ts';
import { CertificateButton } from '../certificate/index.ts';
import { SectionForm } from './section-form.tsx';

const route = inheritanceRoutes['inheritance.setBeneficiaries'];

function BeneficiariesForm({ saved }: { saved: Beneficiary[] }): ReactNode {
  const { t } = useTranslation('profile');
  const form = useForm({
    resolver: zodResolver(route.input),
    defaultValues: { beneficiaries: saved, password: '' },
  });
  const { control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'beneficiaries' });
  const add = fields.length < MAX_BENEFICIARIES && (
    <div>
      <Button text={t('beneficiaries.add')} onClick={() => append({ name: '', contact: '', wish: '' })} />
    </div>
  );
  if (fields.length === 0 && saved.length === 0) return add;
  return (
    <SectionForm
      form={form}
      action={t('beneficiaries.save')}
      note={t('beneficiaries.mailed')}
      send={async (values) => {
        await api('inheritance.setBeneficiaries', values);
        toast(route.message);
        form.resetField('password');
        refreshQueries();
      }}
    >
      {fields.map(({ id }, at) => (
        <div key={id} className="stack" role="group" aria-labelledby={id}>
          <div className="profile-row">
            <p id={id}>
              <strong>{t('beneficiaries.one', { place: at + 1 })}</strong>
            </p>
            <Button size="small" text={t('beneficiaries.remove')} onClick={() => remove(at)} />
          </div>
          <FormField control={control} name={`beneficiaries.${at}.name`} label={t('beneficiaries.name')} />
          <FormField
            control={control}
            name={`beneficiaries.${at}.contact`}
            label={t('beneficiaries.contact')}
          />
          <FormField control={control} name={`beneficiaries.${at}.wish`} label={t('beneficiaries.wish')} />
        </div>
      ))}
      {add}
      <PasswordField control={control} name="password" label={t('password.current')} />
    </SectionForm>
  );
}

export function BeneficiariesSection(): ReactNode {
  const { t } = useTranslation('profile');
  const query = useApi('inheritance.beneficiaries', {});
  const offline = useOffline();
  const saved = query.data?.data.beneficiaries;
  return (
    <Panel title={t('beneficiaries.title')}>
      <div className="stack">
        <p className="muted">{t('beneficiaries.lead')}</p>
        {saved && <BeneficiariesForm key={JSON.stringify(saved)} saved={saved} />}
        {!saved && !offline && <QueryBoundary query={query}>{() => null}</QueryBoundary>}
      </div>
    </Panel>
  );
}

/** Shown to an heir only. */
export function InheritedSection(): ReactNode {
  const { t } = useTranslation('profile');
  const language = useLanguage();
  const inherited = useApi('inheritance.received', {}).data?.data.inherited ?? [];
  if (inherited.length === 0) return null;
  return (
    <Panel title={t('inherited.title')}>
      <div className="stack">
        <p className="muted">{t('inherited.lead')}</p>
        {inherited.map(({ reference_id, painting_title, value }) => (
          <div key={reference_id} className="profile-row">
            <p>{painting_title[language]}</p>
            <Amount own value={value} />
            <CertificateButton reference={reference_id} />
          </div>
        ))}
      </div>
    </Panel>
  );
}
