import { Button, FormGroup, InputGroup } from '@blueprintjs/core';
import { BookmarkIcon, TrashIcon } from '@blueprintjs/icons';
import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { NativeSelect } from '#renderer/components/native-select.tsx';
import { saveDesk, useSavedDesk } from '#renderer/lib/saved-desk.ts';
import {
  MAX_SAVED_SCREENS,
  MAX_SCREEN_NAME,
  presets,
  sameScreen,
  type SavedScreen,
  type Screen,
} from '#shared/screener/screen.ts';
import { fold } from '#shared/text.ts';
import { changeScreen } from './use-screen.ts';

interface SaveProps {
  readonly screen: Screen;
  readonly saved: readonly SavedScreen[];
  readonly suggested: string;
  readonly onClose: () => void;
}

function SaveDialog({ screen, saved, suggested, onClose }: SaveProps): ReactNode {
  const { t } = useTranslation(['screener', 'common']);
  const id = useId();
  const [typed, setTyped] = useState(suggested);
  const name = typed.trim();
  const others = saved.filter((each) => fold(each.name) !== fold(name));
  const full = others.length >= MAX_SAVED_SCREENS;
  function save(event: FormEvent): void {
    event.preventDefault();
    saveDesk({ screens: [...others, { name, screen }].toSorted((a, b) => a.name.localeCompare(b.name)) });
    onClose();
  }
  return (
    <Modal title={t('screens.save')} icon={<BookmarkIcon />} onClose={onClose}>
      <form onSubmit={save}>
        <FormGroup
          label={t('screens.name')}
          labelFor={id}
          intent={full ? 'danger' : 'none'}
          helperText={full ? t('screens.full', { most: MAX_SAVED_SCREENS }) : t('screens.keeps')}
        >
          <InputGroup id={id} autoFocus maxLength={MAX_SCREEN_NAME} value={typed} onValueChange={setTyped} />
        </FormGroup>
        <div className="modal-actions">
          <Button text={t('common:cancel')} onClick={onClose} />
          <Button
            type="submit"
            intent="primary"
            disabled={name === '' || full}
            text={others.length < saved.length ? t('screens.replace', { name }) : t('screens.confirm')}
          />
        </div>
      </form>
    </Modal>
  );
}

/** Chooses among the presets and the member's own screens, and saves or deletes those. */
export function SavedScreens({ screen }: { screen: Screen }): ReactNode {
  const { t } = useTranslation('screener');
  const saved = useSavedDesk()?.screens ?? [];
  const [saving, setSaving] = useState(false);
  const [lastChosen, setLastChosen] = useState('');
  const own = saved.map((each) => ({ ...each, key: `own/${each.name}` }));
  const common = (Object.keys(presets) as (keyof typeof presets)[]).map((key) => ({
    key,
    name: t(`presets.${key}`),
    screen: presets[key],
  }));
  const all = [...own, ...common];
  const alike = all.filter((each) => sameScreen(each.screen, screen));
  const shown = alike.find(({ key }) => key === lastChosen) ?? alike[0];
  const deletable = own.find((each) => each === shown);
  function choose(key: string): void {
    setLastChosen(key);
    changeScreen(all.find((each) => each.key === key)?.screen ?? {});
  }
  return (
    <div className="screener-screens">
      <NativeSelect
        aria-label={t('screens.label')}
        value={shown?.key ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        {!shown && <option value="">{t('screens.unsaved')}</option>}
        {Object.entries({ [t('screens.own')]: own, [t('screens.common')]: common }).map(
          ([label, screens]) =>
            screens.length > 0 && (
              <optgroup key={label} label={label}>
                {screens.map(({ key, name }) => (
                  <option key={key} value={key}>
                    {name}
                  </option>
                ))}
              </optgroup>
            ),
        )}
      </NativeSelect>
      <Button
        variant="minimal"
        icon={<BookmarkIcon />}
        title={t('screens.save')}
        aria-label={t('screens.save')}
        onClick={() => setSaving(true)}
      />
      {/* What it deletes stays on view, and can be saved again, so it asks nothing. */}
      {deletable && (
        <Button
          variant="minimal"
          icon={<TrashIcon />}
          title={t('screens.delete', { name: deletable.name })}
          aria-label={t('screens.delete', { name: deletable.name })}
          onClick={() => saveDesk({ screens: saved.filter(({ name }) => name !== deletable.name) })}
        />
      )}
      {saving && (
        <SaveDialog
          screen={screen}
          saved={saved}
          suggested={own.find(({ key }) => key === lastChosen)?.name ?? ''}
          onClose={() => setSaving(false)}
        />
      )}
    </div>
  );
}
