export { lockNow, onLockShortcut } from './lock-now.ts';
export { LockScreen } from './lock-screen.tsx';
export { LockSettings } from './lock-settings.tsx';
export { PassphraseBanner, PassphraseDialog, useNeedsPassphrase } from './passphrase.tsx';
export { texts } from './texts.ts';
