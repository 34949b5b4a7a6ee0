import { LIMITS } from '../../core/capture/frozen-page';
import { FailureError, type FailureAction } from '../../core/failure';

const failure = (cause: string, message: string, ...actions: FailureAction[]): FailureError =>
  new FailureError({ code: `capture.${cause}`, message, actions });

export const badAddress = (source: string): FailureError =>
  failure(
    'bad-address',
    `"${source}" is neither a web address nor a file. Give an address such as example.com, or an HTML file.`,
    'choose-another',
  );

export const noSuchFile = (path: string): FailureError =>
  failure('no-such-file', `There is no file at ${path}. Check the path, or choose another page.`, 'choose-another');

export const unreadableFile = (path: string, reason: string): FailureError =>
  failure('unreadable-file', `${path} could not be read: ${reason}. Choose another page.`, 'choose-another');

export function notAPage(name: string, mediaType: string): FailureError {
  const what = mediaType.includes('pdf') ? 'a PDF' : mediaType.startsWith('image/') ? 'a picture' : 'a file';
  return failure('not-a-page', `${name} is ${what}, not a web page. Choose a page instead.`, 'choose-another');
}

export const emptyPage = (name: string): FailureError =>
  failure(
    'empty',
    `${name} shows no text and no pictures. If it needs a login or a click first, capture it by hand.`,
    'capture-by-hand',
    'choose-another',
  );

export const offline = (name: string): FailureError =>
  failure('offline', `${name} cannot be fetched while working offline. Go online, or choose a saved page.`, 'retry');

export const privateAddress = (name: string): FailureError =>
  failure(
    'private-address',
    `${name} leads to an address on this computer or its network. If you trust it, enter that address yourself.`,
    'choose-another',
  );

export function httpStatus(name: string, status: number): FailureError {
  const code = `http-${status >= 500 ? '5xx' : '4xx'}`;
  if ([401, 403, 407, 429].includes(status)) {
    const message = `${name} turned us away (HTTP ${status}). Capture it by hand to log in or pass its check.`;
    return failure(code, message, 'capture-by-hand', 'retry');
  }
  return status >= 500
    ? failure(code, `${name} has a server error (HTTP ${status}). Try again in a while.`, 'retry', 'capture-by-hand')
    : failure(code, `${name} has no such page (HTTP ${status}). Check the address.`, 'choose-another');
}

/** Names one of Chromium's network errors, such as `net::ERR_CONNECTION_REFUSED`. */
export function networkError(name: string, error: string): FailureError {
  if (/NAME_NOT_RESOLVED|NAME_RESOLUTION/.test(error)) {
    return failure('no-such-host', `${name} was not found. Check the spelling and your connection.`, 'retry');
  }
  if (/CONNECTION_REFUSED/.test(error)) {
    return failure('refused', `${name} refused the connection. Check that the site is running, and its port.`, 'retry');
  }
  if (/ERR_CERT|ERR_SSL/.test(error)) {
    const message = `${name} has a bad security certificate (${error}). Try its http:// address, or save the page from a browser and open the file.`;
    return failure('bad-certificate', message, 'choose-another');
  }
  if (/TOO_MANY_REDIRECTS/.test(error)) return redirectLoop(name);
  if (/UNSAFE_PORT/.test(error)) {
    return failure('unsafe-port', `Browsers do not open the port of ${name}. Use another port.`, 'choose-another');
  }
  return failure('unreachable', `${name} could not be reached (${error}). Check the address and try again.`, 'retry');
}

export const redirectLoop = (name: string): FailureError =>
  failure('redirect-loop', `${name} redirects or reloads without end. Try capturing it by hand.`, 'capture-by-hand');

export const deadEnd = (name: string, url: string): FailureError =>
  failure(
    'dead-end',
    `${name} sends visitors on to ${url}, which did not load. Try that address itself.`,
    'choose-another',
  );

export const timedOut = (name: string, seconds: number): FailureError =>
  failure(
    'timed-out',
    `${name} was still loading after ${seconds} seconds. Try again, or capture it by hand.`,
    'retry',
    'capture-by-hand',
  );

export const hung = (name: string): FailureError =>
  failure(
    'hung',
    `${name} stopped responding: one of its scripts never ends. Try again, or save the page from a browser as a single file.`,
    'retry',
    'choose-another',
  );

export const cancelled = (): FailureError => failure('cancelled', 'The capture was cancelled.', 'retry');

export const tooManyElements = (name: string): FailureError =>
  failure(
    'too-many-elements',
    `${name} has more than ${LIMITS.elements.toLocaleString('en')} elements, which is the limit. Choose a smaller page.`,
    'choose-another',
  );

export const tooHeavy = (): FailureError =>
  failure(
    'too-heavy',
    `The page and its files come to more than ${LIMITS.assetBytes / 2 ** 20} MB, which is the limit. Choose a lighter page.`,
    'choose-another',
  );
