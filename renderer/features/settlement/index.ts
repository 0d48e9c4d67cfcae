export { Ended } from './ended.tsx';
export { StatementButton } from './statement-button.tsx';
export { texts } from './texts.ts';
