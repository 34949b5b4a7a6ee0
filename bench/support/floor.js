// The least that any retargeting in Electron has to do: load each page given, and take a screenshot of it.
import { pathToFileURL } from 'node:url';
import { BrowserWindow, app, session } from 'electron';

app.disableHardwareAcceleration();
app.whenReady().then(async () => {
  const filter = { urls: ['http://*/*', 'https://*/*'] };
  session.defaultSession.webRequest.onBeforeRequest(filter, (_request, answer) => answer({ cancel: true }));
  const options = { width: 1280, height: 800, show: false, webPreferences: { offscreen: true } };
  const { webContents } = new BrowserWindow(options);
  webContents.debugger.attach();
  for (const page of process.argv.slice(process.argv.indexOf('--') + 1)) {
    await webContents.loadURL(pathToFileURL(page).href);
    await webContents.debugger.sendCommand('Page.captureScreenshot', { format: 'jpeg', captureBeyondViewport: true });
  }
  app.exit(0);
});
