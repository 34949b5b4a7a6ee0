import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge } from './bridge';

const listeners = new Set<Parameters<Bridge['listen']>[0]>();

ipcRenderer.on(CHANNELS.event, (_event, name: string, payload: unknown) => {
  for (const listener of listeners) listener(name, payload);
});

contextBridge.exposeInMainWorld('bridge', {
  call: (request) => ipcRenderer.invoke(CHANNELS.call, request),
  cancel: (job) => ipcRenderer.send(CHANNELS.cancel, job),
  listen: (listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
} satisfies Bridge);
