export { SocialButtons } from './social-buttons.tsx';
export { texts } from './texts.ts';
export { useCompleteProfile } from './use-complete-profile.tsx';
