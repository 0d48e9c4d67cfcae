import { Button } from '@blueprintjs/core';
import { CaretDownIcon } from '@blueprintjs/icons';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchDialog, type Choice } from '#renderer/components/search-dialog.tsx';
import { formatDateTime } from '#renderer/lib/format.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { marketNow, useLanguage, useTerminal } from '#renderer/lib/terminal.ts';
import type { Language } from '#shared/text.ts';

function spaced(zone: string): string {
  return zone.replaceAll('_', ' ');
}

function zoneChoices(language: Language): Choice[] {
  return [...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')])].map((timeZone) => ({
    id: timeZone,
    label: spaced(timeZone),
    detail: new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'shortOffset' })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value,
    choose: () => updatePreferences({ timeZone }),
  }));
}

export function ZoneField(): ReactNode {
  const { t } = useTranslation('settings', { keyPrefix: 'zone' });
  const id = useId();
  const language = useLanguage();
  const zone = useTerminal((state) => state.preferences.timeZone);
  const [open, setOpen] = useState(false);
  const system = t('system', { zone: spaced(Intl.DateTimeFormat().resolvedOptions().timeZone) });
  const choices = useMemo(
    () =>
      open && [
        { id: 'system', label: system, choose: () => updatePreferences({ timeZone: null }) },
        ...zoneChoices(language),
      ],
    [open, system, language],
  );
  return (
    <div className="setting">
      <span id={`${id}-label`}>{t('label')}</span>
      <Button
        id={id}
        aria-labelledby={`${id}-label ${id}`}
        aria-haspopup="dialog"
        text={zone ? spaced(zone) : system}
        endIcon={<CaretDownIcon />}
        onClick={() => setOpen(true)}
      />
      <p className="muted">{t('hint', { now: formatDateTime(marketNow(), language) })}</p>
      {choices && (
        <SearchDialog
          title={t('label')}
          placeholder={t('search')}
          choices={choices}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
