import { Button, Radio, RadioGroup } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '#renderer/components/modal.tsx';
import { useLanguage } from '#renderer/lib/terminal.ts';
import { formatOf, type FormatName } from '#shared/exports/formats.ts';
import { numberStyleNames, numberStyles, type NumberStyle } from '#shared/exports/number-styles.ts';
import { writeDecimal } from '#shared/money/decimal.ts';

const SAMPLE_CENTS = 1234_50;

export interface NumbersQuestion {
  readonly format: FormatName;
  /** The style that the system's region calls for. */
  readonly suggested: NumberStyle;
}

interface Props extends NumbersQuestion {
  readonly onSave: (numbers: NumberStyle) => void;
  readonly onClose: () => void;
}

function sampleOf(style: NumberStyle): string {
  const { mark, delimiter } = numberStyles[style];
  return ['2026-01-31', writeDecimal(SAMPLE_CENTS, 2, mark), 'EUR'].join(delimiter);
}

/** Shows how a file for Portfolio Performance will write its numbers, and lets the member choose another way. */
export function NumbersDialog({ format, suggested, onSave, onClose }: Props): ReactNode {
  const { t } = useTranslation('exports');
  const language = useLanguage();
  const [numbers, setNumbers] = useState(suggested);
  return (
    <Modal title={formatOf(format).label[language]} icon={<DownloadIcon size={20} />} onClose={onClose}>
      <p>{t('numbersWhy')}</p>
      <RadioGroup
        className="export-numbers"
        label={t('numbers')}
        selectedValue={numbers}
        onChange={({ currentTarget }) =>
          setNumbers(numberStyleNames.find((style) => style === currentTarget.value) ?? numbers)
        }
      >
        {numberStyleNames.map((style) => (
          <Radio key={style} value={style}>
            {t(style)} {style === suggested && <span className="muted">{t('suggested')}</span>}
            <samp>{sampleOf(style)}</samp>
          </Radio>
        ))}
      </RadioGroup>
      <p className="muted">{t('numbersCheck')}</p>
      <div className="modal-actions">
        <Button text={t('cancel')} onClick={onClose} />
        <Button intent="primary" text={t('saveAs')} onClick={() => onSave(numbers)} />
      </div>
    </Modal>
  );
}
