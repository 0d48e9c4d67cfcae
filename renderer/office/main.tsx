import '../lib/zod-config.ts';
import '../styles/index.css';
import { FocusStyleManager } from '@blueprintjs/core';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { followSystemTheme } from '../lib/theme.ts';
import { startLanguage } from './lib/language.ts';
import { App } from './shell/app.tsx';

FocusStyleManager.onlyShowFocusOnTabs();
followSystemTheme();
await startLanguage();

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
