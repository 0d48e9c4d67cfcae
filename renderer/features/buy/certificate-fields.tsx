import { Checkbox } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { faultProps, FaultText, Field } from '#renderer/components/fields.tsx';
import { Fact } from '#renderer/components/layout.tsx';
import { useMember } from '#renderer/lib/terminal.ts';
import { readHolder, type TypedHolder } from './holder.ts';

interface Props {
  readonly parts: number | undefined;
  readonly value: TypedHolder;
  readonly showFaults: boolean;
  readonly disabled: boolean;
  readonly onChange: (value: TypedHolder) => void;
}

/** What the co-ownership certificate will say. */
export function CertificateFields({ parts, value, showFaults, disabled, onChange }: Props): ReactNode {
  const { t } = useTranslation(['buy', 'common']);
  const id = useId();
  const member = useMember();
  const purchaser = member ? `${member.first_name} ${member.last_name}` : '';
  const { nameFault, acceptFault } = showFaults ? readHolder(value) : {};
  return (
    <fieldset className="buy-certificate" disabled={disabled}>
      <legend className="muted">{t('certificate.title')}</legend>
      <dl>
        <Fact label={t('certificate.purchaser')}>{purchaser}</Fact>
        <Fact label={t('certificate.fractions')}>{parts ? t('common:parts', { count: parts }) : '—'}</Fact>
        <Fact label={t('certificate.holder')}>{value.another ? value.name.trim() || '—' : purchaser}</Fact>
      </dl>
      <Checkbox
        label={t('certificate.another')}
        checked={value.another}
        onChange={(event) => onChange({ ...value, another: event.target.checked })}
      />
      {value.another && (
        <>
          <Field
            label={t('certificate.name')}
            size="medium"
            value={value.name}
            fault={nameFault}
            onValueChange={(name) => onChange({ ...value, name })}
          />
          <Checkbox
            label={t('certificate.accept')}
            checked={value.accepted}
            onChange={(event) => onChange({ ...value, accepted: event.target.checked })}
            {...faultProps(id, acceptFault)}
          />
          {acceptFault && <FaultText id={id} fault={acceptFault} />}
        </>
      )}
    </fieldset>
  );
}
