import './settings.css';
import { RadioGroup, Switch } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader, Panel } from '#renderer/components/layout.tsx';
import { useOpenCopy } from '#renderer/lib/copy.ts';
import { updatePreferences } from '#renderer/lib/preferences.ts';
import { useTerminal } from '#renderer/lib/terminal.ts';
import { menuCommands } from '#shared/ipc/desktop.ts';
import { preferences } from '#shared/ipc/state.ts';
import { languageNames, languages } from '#shared/text.ts';
import { NotificationSettings } from '../alerts/index.ts';
import { CopiesSettings } from '../copies/index.ts';
import { LockSettings } from '../lock/index.ts';
import { MarketplaceForm } from './marketplace-form.tsx';
import { ZoneField } from './zone-field.tsx';

export function SettingsPage(): ReactNode {
  const { t } = useTranslation('settings');
  const { language, theme, startPage, privacy, costMethod } = useTerminal((state) => state.preferences);
  const copy = useOpenCopy();
  return (
    <>
      <PageHeader title={menuCommands.settings.title[language]} />
      <div className="settings stack">
        <Panel title={t('display')}>
          <Options
            label={t('language')}
            options={languages}
            value={language}
            name={(each) => languageNames[each]}
            onChange={(chosen) => updatePreferences({ language: chosen })}
          />
          <Options
            label={t('theme.label')}
            options={preferences.shape.theme.options}
            value={theme}
            name={(each) => t(`theme.${each}`)}
            onChange={(chosen) => updatePreferences({ theme: chosen })}
          />
          <Options
            label={t('start.label')}
            options={preferences.shape.startPage.options}
            value={startPage}
            name={(each) => t(`start.${each}`)}
            onChange={(chosen) => updatePreferences({ startPage: chosen })}
          />
          <div className="setting">
            <span>{t('privacy')}</span>
            <Switch
              label={menuCommands.privacy.title[language]}
              checked={privacy}
              onChange={() => updatePreferences({ privacy: !privacy })}
            />
            <p className="muted">{t('privacyHint')}</p>
          </div>
        </Panel>
        <Panel title={t('books')}>
          <ZoneField />
          <Options
            label={t('cost.label')}
            hint={t(`cost.${costMethod}Hint`)}
            options={preferences.shape.costMethod.options}
            value={costMethod}
            name={(each) => t(`cost.${each}`)}
            onChange={(chosen) => updatePreferences({ costMethod: chosen })}
          />
        </Panel>
        {!copy && <LockSettings />}
        <CopiesSettings />
        {!copy && (
          <>
            <Panel title={t('notifications')}>
              <NotificationSettings />
            </Panel>
            <Panel title={t('marketplace.title')}>
              <MarketplaceForm />
            </Panel>
          </>
        )}
      </div>
    </>
  );
}

interface OptionsProps<Value> {
  readonly label: string;
  readonly hint?: string;
  readonly options: readonly Value[];
  readonly value: Value;
  readonly name: (value: Value) => string;
  readonly onChange: (value: Value) => void;
}

function Options<Value extends string>(props: OptionsProps<Value>): ReactNode {
  const { label, hint, options, value, name, onChange } = props;
  return (
    <div className="setting">
      <span>{label}</span>
      <RadioGroup
        inline
        aria-label={label}
        selectedValue={value}
        options={options.map((each) => ({ value: each, label: name(each) }))}
        onChange={({ currentTarget }) =>
          onChange(options.find((each) => each === currentTarget.value) ?? value)
        }
      />
      {hint && <p className="muted">{hint}</p>}
    </div>
  );
}
