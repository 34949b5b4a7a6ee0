import { EventEmitter } from 'node:events';
import { BrowserWindow, type Session, type WebContents } from 'electron';
import type { Box } from '../../core/page/box';
import { VIEWPORTS, type Device } from '../../core/page/snapshot';
import type * as api from '../../inpage/api';
import apiScript from '../../inpage/api?inpage';
import { FailureError } from '../../core/failure';
import { unlessAborted } from './abort';

type Api = typeof api;

export interface ScreenshotOptions {
  /** In page pixels; the viewport unless given. Keep it under 16,383 px high for WebP. */
  clip?: Box;
  /** The clip lies in the viewport as it is scrolled, and is taken as it shows there. */
  isInView?: boolean;
  scale?: number;
  format?: 'png' | 'jpeg' | 'webp';
  quality?: number;
}

interface Evaluation {
  result: { value?: string };
  exceptionDetails?: { text: string; exception?: { description?: string } };
}

/** Pages see a mouse whether or not the machine has a display. */
const PINNED_POINTER =
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4';
const FRAMES_PER_SECOND = 240;

/** A sandboxed window for a stranger's page, driven through the DevTools protocol. */
export class Tab {
  readonly contents: WebContents;
  readonly #ended = new AbortController();
  readonly #events = new EventEmitter();
  #world: Promise<number> | undefined;
  #viewport = VIEWPORTS.desktop;

  private constructor(readonly window: BrowserWindow) {
    this.contents = window.webContents;
    this.contents.setAudioMuted(true);
    this.contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    this.contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    this.contents.on('will-prevent-unload', (event) => event.preventDefault());
    this.contents.on('render-process-gone', () => this.#ended.abort(crashed()));
    window.on('closed', () => this.#ended.abort(closed()));
    this.contents.debugger.attach();
    this.contents.debugger.on('message', (_event, method, parameters) => this.#events.emit(method, parameters));
    this.on<{ frame: { parentId?: string } }>('Page.frameNavigated', ({ frame }) => {
      if (!frame.parentId) this.#world = undefined;
    });
  }

  static async open(session: Session, { visible = false } = {}): Promise<Tab> {
    const tab = new Tab(
      new BrowserWindow({
        ...VIEWPORTS.desktop,
        useContentSize: true,
        show: visible,
        backgroundColor: '#fff',
        webPreferences: {
          session,
          offscreen: !visible,
          sandbox: true,
          disableDialogs: true,
          spellcheck: false,
          backgroundThrottling: false,
          additionalArguments: [PINNED_POINTER],
        },
      }),
    );
    if (!visible) {
      tab.contents.setFrameRate(FRAMES_PER_SECOND);
      // The page still gets its frames, but they are not copied to this process.
      tab.contents.stopPainting();
    }
    // The protocol has nothing to talk to until a document exists.
    await tab.contents.loadURL('about:blank');
    await Promise.all([
      tab.send('Page.enable'),
      tab.send('Emulation.setScrollbarsHidden', { hidden: true }),
      tab.send('Emulation.setEmulatedMedia', {
        features: [
          { name: 'prefers-color-scheme', value: 'light' },
          { name: 'prefers-reduced-motion', value: 'no-preference' },
        ],
      }),
    ]);
    return tab;
  }

  /** Aborts, with the failure as its reason, when the page crashes or the tab is closed. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  async send<Answer = void>(method: string, parameters?: object): Promise<Answer> {
    this.ended.throwIfAborted();
    return unlessAborted(this.contents.debugger.sendCommand(method, parameters), this.ended);
  }

  on<Parameters>(method: string, listener: (parameters: Parameters) => void): void {
    this.#events.on(method, listener);
  }

  /** Calls a function of `inpage/api.ts` in an isolated world. Arguments and result cross as JSON. */
  async run<Name extends keyof Api>(
    name: Name,
    ...parameters: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    const list = parameters.map((value) => (value === undefined ? 'undefined' : JSON.stringify(value)));
    const call = `(async () => JSON.stringify(await inpage.${name}(${list.join()})))()`;
    const json = await this.#evaluate(call, await (this.#world ??= this.#createWorld()));
    return json === undefined ? (undefined as never) : JSON.parse(json);
  }

  async resize(size: Device | number, height?: number): Promise<void> {
    const viewport = typeof size === 'number' ? { ...VIEWPORTS.desktop, width: size } : VIEWPORTS[size];
    this.#viewport = { ...viewport, height: height ?? viewport.height };
    await this.send('Emulation.setDeviceMetricsOverride', { ...this.#viewport, deviceScaleFactor: 1, mobile: false });
  }

  async screenshot({
    clip,
    isInView = !clip,
    scale = 1,
    format = 'png',
    quality,
  }: ScreenshotOptions = {}): Promise<Buffer> {
    const { data } = await this.send<{ data: string }>('Page.captureScreenshot', {
      format,
      quality,
      clip: { ...(clip ?? { x: 0, y: 0, ...this.#viewport }), scale },
      captureBeyondViewport: !isInView,
      optimizeForSpeed: true,
    });
    return Buffer.from(data, 'base64');
  }

  /** Ends the page at once, even in an endless loop. Calls that are waiting reject. */
  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy();
  }

  async #createWorld(): Promise<number> {
    const { frameTree } = await this.send<{ frameTree: { frame: { id: string } } }>('Page.getFrameTree');
    const { executionContextId } = await this.send<{ executionContextId: number }>('Page.createIsolatedWorld', {
      frameId: frameTree.frame.id,
      worldName: 'bricolage',
    });
    await this.#evaluate(`${apiScript};undefined`, executionContextId);
    return executionContextId;
  }

  async #evaluate(expression: string, contextId: number): Promise<string | undefined> {
    const { result, exceptionDetails } = await this.send<Evaluation>('Runtime.evaluate', {
      expression,
      contextId,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }
}

const crashed = (): FailureError =>
  new FailureError({
    code: 'capture.crashed',
    message: 'The page crashed, perhaps because it ran out of memory. Try again, or choose another page.',
    actions: ['retry', 'choose-another'],
  });

const closed = (): FailureError =>
  new FailureError({
    code: 'capture.closed',
    message: 'The page was closed before it was captured. Try again.',
    actions: ['retry'],
  });
