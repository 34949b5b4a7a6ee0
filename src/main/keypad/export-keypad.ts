import type { KeypadView } from '../../core/keypad/keypad-view';
import { escapeHtml } from '../../core/page/escape-html';
import viewerScript from '../../inpage/keypad/viewer?inpage';
import type { Context } from '../context';
import { writeAtomically } from '../files/write-atomically';
import css from './keypad-page.css?raw';

/** One HTML file that browses the page by tap or key, and requests nothing. */
export async function exportKeypad({ assets }: Context, view: KeypadView, path: string): Promise<void> {
  const tiles = await Promise.all(
    view.tiles.map(async (tile) => ({
      ...tile,
      picture: `data:image/jpeg;base64,${(await assets.read(tile.picture)).toString('base64')}`,
    })),
  );
  // With no "<" in it, the page's text cannot end the script.
  const data = JSON.stringify({ ...view, tiles }).replaceAll('<', '\\u003c');
  const title = escapeHtml(view.title);
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${css}</style>
</head>
<body>
<header><h1>${title}</h1><span id="caption" role="status"></span></header>
<main id="stage"></main>
<nav><button id="mode" value="*">* Text</button><button value="0">0 Back</button><button value="#"># Next screen</button></nav>
<script>${viewerScript}
inpage.browse(${data});</script>
</body>
</html>
`;
  await writeAtomically(path, html);
}
