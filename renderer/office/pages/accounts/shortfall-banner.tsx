import { WarningSignIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { shownAmount, type Amount } from '#shared/office/command.ts';
import { Banner, CommandButton, useLanguage, useText } from '../../kit.ts';
import { texts } from './texts.ts';

export function ShortfallBanner({ curr, value }: Amount): ReactNode {
  const t = useText();
  const amount = shownAmount({ value, curr }, useLanguage());
  const initial = { amount: value.toFixed(2), currency: curr };
  return (
    <Banner
      intent="warning"
      icon={<WarningSignIcon />}
      action={
        <CommandButton name="house fund" size="small" text={t(texts.cover, { amount })} initial={initial} />
      }
    >
      {t(texts.isShort, { amount })}
    </Banner>
  );
}
