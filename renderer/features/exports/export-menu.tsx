import './exports.css';
import { Button, ButtonGroup, Menu, MenuDivider, MenuItem, PopoverNext } from '@blueprintjs/core';
import { CaretDownIcon, DownloadIcon } from '@blueprintjs/icons';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { formatNames, formatOf, type Format } from '#shared/exports/formats.ts';
import type { HistoryList } from '#shared/ipc/books.ts';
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
              onClick={() => save({ format, list })}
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
    </ButtonGroup>
  );
}
