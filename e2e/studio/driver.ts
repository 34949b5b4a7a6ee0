import { expect, type Locator } from '@playwright/test';
import type { Studio } from '../support/app';

type Side = 'content' | 'layout';

/** Works the studio as a designer does. The benchmark and the guide's pictures use it too. */
export function drive({ app, page }: Studio) {
  const canvas = page.locator('.canvas');
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const slot = (name: string) => page.getByRole('region', { name, exact: true });

  /** Resolves when the last change is on disk and the result has been checked. */
  async function settled() {
    await expect(button(/^(Checked|Needs a look)$/)).toBeVisible({ timeout: 60_000 });
    await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  }

  async function drop(target: Locator, ...links: string[]) {
    const dataTransfer = await page.evaluateHandle((list) => {
      const transfer = new DataTransfer();
      transfer.setData('text/uri-list', list);
      return transfer;
    }, links.join('\r\n'));
    await target.dispatchEvent('drop', { dataTransfer });
  }

  /** Where a page's picture is on the screen. */
  async function sheet(side: Side) {
    const { x, y } = await canvas.boundingBox();
    const box = await page.evaluate(
      (name) => window.Konva.stages.at(-1).findOne(name).getClientRect(),
      `.${side}-page`,
    );
    return { ...box, x: box.x + x, y: box.y + y };
  }

  /** Where on the screen the canvas shows some words of a page, once it has stopped moving. */
  async function pointAt(side: Side, words: string) {
    const { box, width } = await page.evaluate(
      async ([which, text]) => {
        const call = async (name, input) => (await window.bridge.call({ name, input, job: 0 })).value;
        const [{ id }] = await call('projects.list', {});
        const { document } = await call('projects.get', { id });
        const { nodes, width } = (await call('pages.get', { id: document[which] })).page;
        return { width, box: nodes.find((node) => node.visibility === 'shown' && node.text?.includes(text)).box };
      },
      [side, words],
    );
    let [before, now] = [undefined, await sheet(side)];
    while (JSON.stringify(before) !== JSON.stringify(now)) {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      [before, now] = [now, await sheet(side)];
    }
    const scale = now.width / width;
    return { x: now.x + (box.x + box.width / 2) * scale, y: now.y + (box.y + box.height / 2) * scale };
  }

  return {
    ...{ app, page, canvas, button, slot, settled, drop, sheet, pointAt },
    result: page.frameLocator('iframe[title="Result"]'),
    inspector: slot('Inspector'),
    row: (name: RegExp) => page.getByRole('treegrid').getByRole('row', { name }),
    /** The shapes with a name that the canvas is drawing, as their texts. */
    drawn: (name: string) =>
      page.evaluate(
        (selector) =>
          window.Konva.stages
            .at(-1)
            .find(selector)
            .map((node) => node.findOne?.('Text')?.text().trim() ?? ''),
        `.${name}`,
      ),
    async open(content: string, layout: string) {
      await drop(slot('Content'), content, layout);
      await settled();
    },
    async click(side: Side, words: string) {
      const { x, y } = await pointAt(side, words);
      await page.mouse.click(x, y);
    },
    async choose(menu: string | RegExp, item: string | RegExp) {
      await button(menu).click();
      await page.getByRole('menuitem', { name: item }).click();
    },
    /** Answers the system's file dialogs, which no test can reach. */
    answerDialogs: (path: string) =>
      app.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      }, path),
    nativeMenu: (id: string, { triggeredByAccelerator = false } = {}) =>
      app.evaluate(({ Menu }, { id, ...event }) => Menu.getApplicationMenu().getMenuItemById(id).click(event), {
        id,
        triggeredByAccelerator,
      }),
    async resize(width: number, height: number) {
      await (await app.browserWindow(page)).evaluate((window, size) => window.setContentSize(...size), [width, height]);
      await page.waitForFunction((wanted) => innerWidth === wanted, width);
    },
  };
}
