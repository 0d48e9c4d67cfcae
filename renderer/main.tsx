import './lib/zod-config.ts';
import './styles/index.css';
import { FocusStyleManager } from '@blueprintjs/core';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followLiveEvents } from './lib/live.ts';
import { followTimeZone } from './lib/preferences.ts';
import { keepQueriesFresh, readBooksAhead } from './lib/queries.ts';
import { connectTerminal } from './lib/terminal.ts';
import { followSystemTheme } from './lib/theme.ts';
import { App, startRouter } from './shell/app.tsx';
import { startI18n } from './shell/i18n.ts';
import { warmUp } from './shell/warm-up.ts';

FocusStyleManager.onlyShowFocusOnTabs();
followSystemTheme();
const connecting = connectTerminal();
// Every start page shows the portfolio's figures.
if (!location.hash) readBooksAhead('books.portfolio', {});
warmUp();
await connecting;
await startI18n();
followTimeZone();
keepQueriesFresh();
followLiveEvents();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App router={startRouter()} />
  </StrictMode>,
);
