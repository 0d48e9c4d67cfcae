export { AlertButton } from './alert-button.tsx';
export { AlertBell } from './bell.tsx';
export { NotificationSettings } from './notification-settings.tsx';
export { texts } from './texts.ts';
