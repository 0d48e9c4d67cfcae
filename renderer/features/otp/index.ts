export { OtpDialog } from './otp-dialog.tsx';
export { texts } from './texts.ts';
