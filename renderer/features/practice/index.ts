export { InboxButton, InboxPanel, NewestMessage } from './inbox.tsx';
export { texts } from './texts.ts';
