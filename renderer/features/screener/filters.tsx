import { Button, Checkbox, InputGroup } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccountCurrency, useLanguage } from '#renderer/lib/terminal.ts';
import { figures } from '#shared/screener/figures.ts';
import {
  activeRanges,
  figureNames,
  type FigureName,
  type Range,
  type Screen,
} from '#shared/screener/screen.ts';
import { figureLabel } from '#shared/screener/wording.ts';
import { readBound } from './bound.ts';
import { Value } from './figure-value.tsx';
import { changeScreen } from './use-screen.ts';

const MAX_TYPED = 18;

interface BoundProps {
  readonly label: string;
  readonly unit: string;
  readonly value: number | undefined;
  readonly onChange: (value: number | undefined) => void;
}

/** It keeps what was typed for as long as that is what gave its value. A text that is no number sets no bound. */
function Bound({ label, unit, value, onChange }: BoundProps): ReactNode {
  const { t } = useTranslation('screener');
  const language = useLanguage();
  const [typed, setTyped] = useState('');
  const [focused, setFocused] = useState(false);
  const written = value?.toLocaleString(language, { useGrouping: false }) ?? '';
  const text = (readBound(typed) ?? undefined) === value ? typed : written;
  // A sign alone is the start of a number, until the field is left.
  const invalid = readBound(text) === null && !(focused && text.trim().length === 1 && /[-+−.,]/.test(text));
  return (
    <div>
      <InputGroup
        size="small"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={invalid}
        intent={invalid ? 'danger' : 'none'}
        placeholder={unit}
        maxLength={MAX_TYPED}
        value={text}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onValueChange={(next) => {
          setTyped(next);
          onChange(readBound(next) ?? undefined);
        }}
      />
      {invalid && <small role="alert">{t('filters.notANumber')}</small>}
    </div>
  );
}

function setRange({ ranges }: Screen, name: FigureName, range: Range): void {
  changeScreen({ ranges: { ...ranges, [name]: range } });
}

function FigureFilter({ name, screen }: { name: FigureName; screen: Screen }): ReactNode {
  const { t } = useTranslation('screener');
  const label = figureLabel(name, screen.period)[useLanguage()];
  const symbol = useAccountCurrency() === 'EURO' ? '€' : '$';
  const units = {
    price: symbol,
    sum: symbol,
    gain: '%',
    gap: '%',
    percent: '%',
    days: t('filters.days'),
    count: '',
    year: '',
  };
  const range = screen.ranges[name] ?? {};
  const { min = -Infinity, max = Infinity } = range;
  const toggle = (): void =>
    changeScreen({
      columns: figureNames.filter((each) => screen.columns.includes(each) !== (each === name)),
    });
  return (
    <div className="screener-filter" title={t(`hints.${name}`)}>
      <Checkbox label={label} checked={screen.columns.includes(name)} onChange={toggle} />
      {(['min', 'max'] as const).map((end) => (
        <Bound
          key={end}
          label={t(`filters.${end}Of`, { label })}
          unit={units[figures[name].kind]}
          value={range[end]}
          onChange={(value) => setRange(screen, name, { ...range, [end]: value })}
        />
      ))}
      {min > max && <small role="alert">{t('filters.reversed')}</small>}
    </div>
  );
}

/** Each figure: whether its column shows, and the range that a work must be in. */
export function Filters({ screen }: { screen: Screen }): ReactNode {
  const { t } = useTranslation('screener');
  return (
    <section className="screener-filters" aria-label={t('filters.title')}>
      <div className="screener-filter muted" aria-hidden>
        <span>{t('filters.column')}</span>
        <span>{t('filters.min')}</span>
        <span>{t('filters.max')}</span>
      </div>
      {figureNames.map((name) => (
        <FigureFilter key={name} name={name} screen={screen} />
      ))}
    </section>
  );
}

/** The ranges in force, which may be on hidden columns. Pressing one removes it. */
export function RangeChips({ screen }: { screen: Screen }): ReactNode {
  const { t } = useTranslation('screener');
  const language = useLanguage();
  const currency = useAccountCurrency();
  return activeRanges(screen).map(([name, { min, max }]) => {
    const end = (sign: string, value: number | undefined): ReactNode =>
      value !== undefined && (
        <>
          {` ${sign} `}
          <Value kind={figures[name].kind} value={value} currency={currency} />
        </>
      );
    return (
      <Button
        key={name}
        size="small"
        variant="outlined"
        endIcon={<CrossIcon size={12} />}
        title={t('filters.remove')}
        onClick={() => setRange(screen, name, {})}
      >
        {figureLabel(name, screen.period)[language]}
        {end('≥', min)}
        {end('≤', max)}
      </Button>
    );
  });
}
