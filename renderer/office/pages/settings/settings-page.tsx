import './settings.css';
import type { ReactNode } from 'react';
import {
  settingGroups,
  settingNames,
  settings,
  shownSetting,
  type SettingName,
} from '#shared/office/settings.ts';
import {
  Actions,
  CommandButton,
  PageHeader,
  Panel,
  Reading,
  useLanguage,
  useRead,
  useText,
} from '../../kit.ts';
import { texts } from './texts.ts';

/** An empty field would be left out of the request. */
const NO_VALUE = ' ';

function Setting({ name, value }: { name: SettingName; value: string | null }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const { label, help, kind } = settings[name];
  const isFigure = kind === 'percent' || kind === 'amount';
  const [changing, removing] = [t(texts.changeOne, { label }), t(texts.removeOne, { label })];
  return (
    <li className="setting">
      <p>
        {t(label)}
        <small className="muted">{t(help)}</small>
      </p>
      <p className={value === null ? 'muted' : 'setting-value'}>{shownSetting(name, value, language)}</p>
      <Actions>
        {kind === 'removable' && value !== null && (
          <CommandButton
            name="settings set"
            size="small"
            variant="minimal"
            text={t(texts.remove)}
            aria-label={removing}
            title={removing}
            about={<p className="muted">{t(help)}</p>}
            preset={{ name, value: NO_VALUE }}
          />
        )}
        <CommandButton
          name="settings set"
          size="small"
          text={t(texts.change)}
          aria-label={changing}
          title={changing}
          about={<p className="muted">{t(help)}</p>}
          preset={{ name }}
          initial={{ value: isFigure && language === 'fr' ? value?.replace('.', ',') : value }}
        />
      </Actions>
    </li>
  );
}

export function SettingsPage(): ReactNode {
  const t = useText();
  return (
    <>
      <PageHeader title={t(texts.title)} lead={t(texts.lead)} />
      <Reading query={useRead('settings show')}>
        {({ settings: values }) =>
          Object.entries(settingGroups).map(([group, title]) => (
            <Panel key={group} flush title={t(title)}>
              <ul className="plain-list">
                {settingNames
                  .filter((name) => settings[name].group === group)
                  .map((name) => (
                    <Setting key={name} name={name} value={values[name]} />
                  ))}
              </ul>
            </Panel>
          ))
        }
      </Reading>
    </>
  );
}
