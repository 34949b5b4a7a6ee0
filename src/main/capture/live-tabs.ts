import type { Session } from 'electron';
import { createGuardedSession } from '../browser/sessions';
import { SpareTabs } from '../browser/spares';
import { Tab } from '../browser/tab';

/** Wiped, or about to be. */
const freeSessions: Promise<Session>[] = [];
const spares = new SpareTabs(2);
let hasClosedOne = false;

/** A tab that has shown nothing, alone in a clean session. The session is wiped when the tab closes. */
export async function takeLiveTab({ visible = false }): Promise<Tab> {
  if (visible) return openTab(true);
  // Captures that follow one another are likely to go on, so the next one's tab starts meanwhile.
  const wantsSpare = hasClosedOne;
  const tab = (await spares.take()) ?? (await openTab(false));
  if (wantsSpare) spares.keep(openTab(false));
  return tab;
}

async function openTab(visible: boolean): Promise<Tab> {
  const session = await (freeSessions.shift() ?? createGuardedSession());
  const tab = await Tab.open(session, { visible });
  tab.window.once('closed', () => {
    hasClosedOne = true;
    freeSessions.push(wipe(session).catch(createGuardedSession));
  });
  return tab;
}

async function wipe(session: Session): Promise<Session> {
  // A service worker can outlive its page for a moment.
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: url !== 'about:blank' }));
  for (const scheme of ['http', 'https']) {
    if (session.protocol.isProtocolHandled(scheme)) session.protocol.unhandle(scheme);
  }
  await Promise.all([session.closeAllConnections(), session.clearData(), session.clearAuthCache()]);
  return session;
}
