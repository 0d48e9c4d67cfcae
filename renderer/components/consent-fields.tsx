import { Checkbox } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import type { Control, FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { faultProps, FaultText, useFormField, type Controlled } from './fields.tsx';
import { PageDialog } from './page-dialog.tsx';

interface BoxProps<Values extends FieldValues, Output> {
  readonly control: Control<Values, unknown, Output>;
  readonly name: string;
  readonly label: string;
  readonly faultId: string;
}

function Box<Values extends FieldValues, Output>(props: BoxProps<Values, Output>): ReactNode {
  const { ref, value, onChange, fault } = useFormField(props.control, props.name);
  return (
    <Checkbox
      label={props.label}
      inputRef={ref}
      checked={Boolean(value)}
      onChange={(event) => onChange(event.target.checked)}
      {...faultProps(props.faultId, fault)}
    />
  );
}

export function CheckField<Values extends FieldValues, Output>(
  props: Controlled<Values, Output> & { label: string },
): ReactNode {
  const id = useId();
  const { fault } = useFormField(props.control, props.name);
  return (
    <div className="field-checks">
      <div className="field-check">
        <Box {...props} faultId={id} />
      </div>
      {fault && <FaultText id={id} fault={fault} />}
    </div>
  );
}

const consents = [
  { name: 'accept_terms', path: '/terms' },
  { name: 'accept_privacy', path: '/privacy-policy' },
] as const;

/** Fills the form's `accept_terms` and `accept_privacy`, which share one message. */
export function ConsentFields<Values extends FieldValues, Output>({
  control,
}: {
  control: Control<Values, unknown, Output>;
}): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [reading, setReading] = useState<string>();
  const terms = useFormField(control, 'accept_terms');
  const privacy = useFormField(control, 'accept_privacy');
  const fault = terms.fault ?? privacy.fault;
  return (
    <div className="field-checks">
      {consents.map(({ name, path }) => (
        <div key={name} className="field-check">
          <span id={id + name}>
            <Box control={control} name={name} label={t(`form.${name}`)} faultId={id} />
          </span>
          <button
            type="button"
            className="text-button"
            aria-describedby={id + name}
            onClick={() => setReading(path)}
          >
            {t('form.read')}
          </button>
        </div>
      ))}
      {fault && <FaultText id={id} fault={fault} />}
      {reading && <PageDialog path={reading} onClose={() => setReading(undefined)} />}
    </div>
  );
}
