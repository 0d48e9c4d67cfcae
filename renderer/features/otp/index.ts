export { OtpDialog, OtpForm } from './otp-dialog.tsx';
export { texts } from './texts.ts';
