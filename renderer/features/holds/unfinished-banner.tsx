import { TimeIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router';
import { LinkButton } from '#renderer/components/link-button.tsx';
import { Banner } from '#renderer/components/states.tsx';
import { HOLDS_PATH } from '#renderer/lib/paths.ts';
import { MASK, usePrivacy } from '#renderer/lib/privacy.ts';
import { useLanguage } from '#renderer/lib/terminal.ts';
import type { Notice } from '#shared/ipc/state.ts';
import { formatMoney } from '#shared/money/format.ts';

interface Props {
  readonly notice: Extract<Notice, { kind: 'unfinished' }>;
  readonly dismiss: ReactNode;
}

export function UnfinishedBanner({ notice: { reference, held }, dismiss }: Props): ReactNode {
  const { t } = useTranslation('holds');
  const language = useLanguage();
  const privacy = usePrivacy();
  const onList = useMatch(HOLDS_PATH) !== null;
  const action = (
    <>
      {!onList && <LinkButton size="small" to={HOLDS_PATH} text={t('unfinished.open')} />}
      {dismiss}
    </>
  );
  return (
    <Banner intent="warning" icon={<TimeIcon />} action={action}>
      {held
        ? t('unfinished.wallet', { reference, held: privacy ? MASK : formatMoney(held, language) })
        : t('unfinished.provider', { reference })}
    </Banner>
  );
}
