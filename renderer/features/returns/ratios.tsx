import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Percentage, Private } from '#renderer/components/figures.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Ratio } from '#shared/analytics/ratio.ts';

/** A share or a yield: neither a gain nor a loss, so it has no sign. */
export function Share({ value }: { value: number }): ReactNode {
  const text = value.toLocaleString(useLanguage(), { style: 'percent', minimumFractionDigits: 2 });
  return <span className="figure">{text}</span>;
}

/** A return, or else that there is none. `terse` is for a table, where the reason shows under the pointer. */
export function Return({ value, terse }: { value: Ratio; terse?: boolean }): ReactNode {
  const { t } = useTranslation('returns');
  if (typeof value === 'string') {
    const why = t(`obstacles.${value}`);
    if (!terse) return <span className="muted returns-missing">{t('unavailable')}</span>;
    return (
      <span className="muted returns-terse" title={why}>
        {t('unavailableShort')}
        <span className="visually-hidden">{why}</span>
      </span>
    );
  }
  const percent = Math.round(value * 10_000) / 100;
  return <Private>{percent === 0 ? <Share value={0} /> : <Percentage value={percent} />}</Private>;
}
