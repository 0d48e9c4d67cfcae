import { app, BrowserWindow } from 'electron';

app.setPath('userData', process.env.CIMAISE_HOME);
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 800, useContentSize: true });
  return window.loadURL('data:text/html,<main>Empty</main>');
});
