import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** A page marks with `data-skip-to` what its reader came for. */
function focusPage(): void {
  const main = document.querySelector('main');
  (main?.querySelector<HTMLElement>('[data-skip-to]') ?? main)?.focus();
}

/** A button, since a link's fragment is the router's address. */
export function SkipLink(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <button type="button" className="skip-link" onClick={focusPage}>
      {t('skip')}
    </button>
  );
}
