// The one script of ours that runs in a live page's own world, before the page does. It holds no privilege.
import { FOLDER_ORIGIN } from '../../core/capture/addresses';
import { installClock } from './clock';
import { intercept } from './intercept';
import { answerWith } from './questions';
import { watchSheets } from './sheets';

let watchesScrolling = false;

answerWith({
  ...installClock(),
  ...watchSheets(),
  watchesScrolling: () => watchesScrolling || Boolean(window.onscroll ?? document.onscroll),
});

intercept(EventTarget.prototype, 'addEventListener', (proceed, parameters) => {
  watchesScrolling ||= parameters[0] === 'scroll';
  proceed(...parameters);
});
intercept(IntersectionObserver.prototype, 'observe', (proceed, parameters) => {
  watchesScrolling = true;
  proceed(...parameters);
});

// A closed shadow root could not be read, and a WebGL canvas would read back blank.
intercept(Element.prototype, 'attachShadow', (proceed, [options]) => proceed({ ...options, mode: 'open' }));
intercept(HTMLCanvasElement.prototype, 'getContext', (proceed, [kind, options]) =>
  proceed(kind, String(kind).includes('webgl') ? { ...options, preserveDrawingBuffer: true } : options),
);

window.print = window.close = () => {};

// The main process would refuse to leave a saved page too, but by then its parser has stopped.
navigation.addEventListener('navigate', (event) => {
  if (origin === FOLDER_ORIGIN && window === top && !event.destination.url.startsWith(origin)) event.preventDefault();
});
