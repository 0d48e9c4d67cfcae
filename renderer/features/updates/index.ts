export { texts } from './texts.ts';
export { UpdateStatus } from './update-status.tsx';
