import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '#renderer/lib/format.ts';
import { MASK, usePrivacy } from '#renderer/lib/privacy.ts';
import { marketNow, useLanguage } from '#renderer/lib/terminal.ts';
import type { RegisterView, ShownAlarm } from '#shared/ipc/register.ts';
import { formatCount } from '#shared/money/format.ts';
import { awaitingSeal, isOverdue, useTitleOf } from './use-register.ts';

/** Writes a number of the member's own parts. */
function useOwnCount(): (parts: number) => string {
  const [masked, language] = [usePrivacy(), useLanguage()];
  return (parts) => (masked ? MASK : formatCount(parts, language));
}

export function AlarmWords({ view, alarm }: { view: RegisterView; alarm: ShownAlarm }): ReactNode {
  const { t } = useTranslation('register');
  const [titleOf, own, language] = [useTitleOf(view), useOwnCount(), useLanguage()];
  const count = (figure: number): string => formatCount(figure, language);
  const { found, compared } = alarm;
  if (compared) return t('alarms.compared');
  switch (found.kind) {
    case 'wrong_total':
      return t('alarms.wrong_total', {
        work: titleOf(found.painting),
        sum: count(found.sum),
        total: count(found.total),
      });
    case 'wrong_line':
      return t(found.sealed === 0 ? 'alarms.missing_line' : 'alarms.wrong_line', {
        work: titleOf(found.painting),
        owned: own(found.owned),
        sealed: own(found.sealed),
      });
    case 'log_cut':
      return t('alarms.log_cut', { was: count(found.was), now: count(found.now) });
    case 'record_swapped':
      return t(`alarms.swapped.${found.record}`, { work: titleOf(found.painting) });
    case 'two_entries':
      return t('alarms.two_entries', { work: titleOf(found.painting) });
    default:
      return t(`alarms.${found.kind}`);
  }
}

/** What the last check found, when it found nothing wrong. */
export function Summary({ view: { last, fingerprint } }: { view: RegisterView }): ReactNode {
  const { t } = useTranslation('register');
  const [own, language] = [useOwnCount(), useLanguage()];
  if (!last) return t('line.unchecked');
  if (fingerprint === null) return t('line.none');
  const date = formatDate(last.at, language);
  const checked = date === formatDate(marketNow(), language) ? t('line.today') : t('line.on', { date });
  const held = last.works.filter((work) => work.held > 0);
  const count = held.filter(({ sealedAt }) => sealedAt !== null).length;
  const awaiting = held.reduce((parts, work) => parts + awaitingSeal(work), 0);
  const overdue = last.works.filter((work) => isOverdue(work, last.at)).length;
  const addUp = awaiting > 0 ? t('line.addUp', { count }) : t('line.complete', { count });
  const unsealed = held.length === 0 ? t('line.noParts') : t('line.unsealed');
  return (
    <>
      {checked} {count > 0 ? addUp : unsealed}
      {awaiting > 0 && ` ${t('line.awaiting', { count: awaiting, parts: own(awaiting) })}`}
      {overdue > 0 && <strong className="register-overdue"> {t('line.overdue', { count: overdue })}</strong>}
    </>
  );
}
