export { Commands } from './commands.tsx';
export { StatusButtons } from './status-buttons.tsx';
export { texts } from './texts.ts';
