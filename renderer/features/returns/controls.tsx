import './controls.css';
import { Button, PopoverNext, SegmentedControl } from '@blueprintjs/core';
import { InfoSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface SwitchProps<Value> {
  readonly label: string;
  readonly options: readonly Value[];
  readonly name: (value: Value) => string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Switch<Value extends string>(props: SwitchProps<Value>): ReactNode {
  const { label, options, name, value, onChange } = props;
  return (
    <SegmentedControl
      aria-label={label}
      className="returns-switch"
      size="small"
      options={options.map((option) => ({ value: option, label: name(option) }))}
      value={value}
      onValueChange={(chosen) => onChange(options.find((option) => option === chosen) ?? value)}
    />
  );
}

/** A button that tells how a figure is computed. */
export function Explain({ figure, children }: { figure: string; children: ReactNode }): ReactNode {
  const { t } = useTranslation('returns');
  const label = t('explain', { figure });
  const content = (
    <div className="returns-explanation" role="note" aria-label={label} tabIndex={0}>
      <strong>{figure}</strong>
      {children}
    </div>
  );
  return (
    <PopoverNext
      className="returns-explain"
      content={content}
      placement="bottom-end"
      arrow={false}
      animation="minimal"
      autoFocus
      shouldReturnFocusOnClose
    >
      <Button variant="minimal" size="small" icon={<InfoSignIcon size={12} />} aria-label={label} />
    </PopoverNext>
  );
}
