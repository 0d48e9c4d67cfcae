import { Button } from '@blueprintjs/core';
import { MinusIcon, PlusIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '#renderer/components/fields.tsx';
import { readCount, type TypedQuantity } from './quantity.ts';

interface Props {
  readonly value: TypedQuantity;
  readonly faultId: string | undefined;
  readonly onChange: (value: TypedQuantity) => void;
}

/** A quantity, in square centimetres and in parts. */
export function Steppers({ value, faultId, onChange }: Props): ReactNode {
  const { t } = useTranslation('buy');
  return (['cm2', 'parts'] as const).map((unit) => (
    <Stepper
      key={unit}
      label={t(unit)}
      value={value[unit]}
      faultId={faultId}
      onChange={(typed) => onChange({ ...value, [unit]: typed })}
    />
  ));
}

interface StepperProps {
  readonly label: string;
  readonly value: string;
  readonly faultId: string | undefined;
  readonly onChange: (value: string) => void;
}

function Stepper({ label, value, faultId, onChange }: StepperProps): ReactNode {
  const { t } = useTranslation('buy');
  const count = Math.trunc(readCount(value)) || 0;
  const step = (by: number): void => onChange(String(Math.max(0, count + by)));
  return (
    <Field
      label={label}
      value={value}
      onValueChange={onChange}
      onFocus={(event) => event.target.select()}
      onKeyDown={(event) => {
        if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
        event.preventDefault();
        step(event.key === 'ArrowUp' ? 1 : -1);
      }}
      inputMode="numeric"
      maxLength={16}
      aria-invalid={faultId !== undefined}
      aria-describedby={faultId}
      leftElement={
        <Button
          variant="minimal"
          tabIndex={-1}
          icon={<MinusIcon />}
          aria-label={t('fewer', { field: label })}
          disabled={count <= 0}
          onClick={() => step(-1)}
        />
      }
      rightElement={
        <Button
          variant="minimal"
          tabIndex={-1}
          icon={<PlusIcon />}
          aria-label={t('more', { field: label })}
          onClick={() => step(1)}
        />
      }
    />
  );
}
