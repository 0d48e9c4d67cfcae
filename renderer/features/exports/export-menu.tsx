import './exports.css';
import { Button, ButtonGroup, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core';
import { CaretDownIcon, DownloadIcon } from '@blueprintjs/icons';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '#renderer/lib/bridge.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { toastFailure } from '#renderer/lib/toasts.tsx';
import { formatNames, formatOf, type Format, type FormatName } from '#shared/exports/formats.ts';
import { numberStyleFor } from '#shared/exports/number-styles.ts';
import type { HistoryList } from '#shared/ipc/books.ts';
import { NumbersDialog, type NumbersQuestion } from './numbers-dialog.tsx';
import { useExport } from './use-export.ts';

const steps: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[role=menuitem]')];
  items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
}

/** Download saves a CSV at once; the menu beside it has every format. Without a `list`, it is the portfolio's. */
export function ExportMenu({ list }: { list?: HistoryList }): ReactNode {
  const { t } = useTranslation('exports');
  const language = useLanguage();
  const save = useExport();
  const [question, setQuestion] = useState<NumbersQuestion>();
  function choose(format: FormatName): void {
    const { spoken } = formatOf(format);
    if (!spoken) return save({ format, list });
    run('exports.region', {}).then(
      (region) => setQuestion({ format, suggested: numberStyleFor(spoken, region) }),
      toastFailure,
    );
  }
  const group = (scope: Format['scope'], title: string): ReactNode => {
    const names = formatNames.filter((name) => formatOf(name).scope === scope);
    return (
      names.length > 0 && (
        <>
          <MenuDivider title={title} />
          {names.map((format) => (
            <MenuItem
              key={format}
              text={formatOf(format).label[language]}
              label={`.${formatOf(format).extension}`}
              onClick={() => choose(format)}
            />
          ))}
        </>
      )
    );
  };
  const menu = (
    <Menu className="export-menu" aria-label={t('menu')} onKeyDown={moveFocus}>
      {group('view', t(list ? 'rows' : 'holdings'))}
      {group('books', t('books'))}
    </Menu>
  );
  return (
    <ButtonGroup className="export-buttons">
      <Button icon={<DownloadIcon />} text={t('download')} onClick={() => save({ format: 'csv', list })} />
      <PopoverNext
        content={menu}
        placement="bottom-end"
        arrow={false}
        animation="minimal"
        shouldReturnFocusOnClose
        onOpened={(popover) => popover.querySelector<HTMLElement>('[role=menuitem]')?.focus()}
      >
        <Button text={t('menu')} endIcon={<CaretDownIcon />} />
      </PopoverNext>
      {question && (
        <NumbersDialog
          {...question}
          onClose={() => setQuestion(undefined)}
          onSave={(numbers) => {
            setQuestion(undefined);
            save({ format: question.format, numbers });
          }}
        />
      )}
    </ButtonGroup>
  );
}
