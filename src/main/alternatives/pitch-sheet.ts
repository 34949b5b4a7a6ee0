import type { Direction } from '../../core/alternatives/alternative';
import { escapeHtml } from '../../core/page/escape-html';
import type { Device } from '../../core/page/snapshot';
import css from './pitch-sheet.css?raw';

export interface Shot {
  /** A data URL. */
  picture: string;
  width: number;
  height: number;
}

export type Spread = Omit<Direction, 'html'> & Record<Device, Shot>;

const CAPTIONS: Record<Device, string> = { desktop: 'Desktop', phone: 'Phone' };
/** The cover's pictures are as large as lets them all share its page. */
const cardWidth = (count: number): number => (count <= 6 ? 300 : count <= 15 ? 200 : 140);

/** A cover, then a page for the original and for each direction. */
export function pitchSheet(title: string, original: Spread, directions: readonly Spread[]): string {
  const pages = [original, ...directions].map((spread, index) => ({
    ...spread,
    id: `page-${index}`,
    label: index ? `Direction ${index}` : 'Today',
  }));
  // Each picture is embedded once, and named both by the cover and by its own page.
  const pictures = pages.map(
    ({ id, desktop, phone }) => `.${id}{--desktop:url(${desktop.picture});--phone:url(${phone.picture})}`,
  );
  const cards = pages.map(({ id, label }) => `<a class="${id}" href="#${id}"><i></i><span>${label}</span></a>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Design directions for ${escapeHtml(title)}</title>
<style>${css}${pictures.join('\n')}</style>
</head>
<body>
<header>
<p class="label">Design directions for</p>
<h1>${escapeHtml(title)}</h1>
<nav style="--card:${cardWidth(pages.length)}px">${cards.join('')}</nav>
</header>
<main>${pages.map(section).join('\n')}</main>
</body>
</html>
`;
}

function section(page: Spread & { id: string; label: string }): string {
  const { id, label, title, palette, typefaces } = page;
  const colors = palette.map((color) => `<li style="background:${color}" title="${color}"></li>`);
  const figure = (device: Device): string => `<figure class="${device}">
<div class="screen" tabindex="0"><div role="img" aria-label="${label}: ${device}" style="aspect-ratio:${page[device].width}/${page[device].height}"></div></div>
<figcaption>${CAPTIONS[device]}</figcaption>
</figure>`;
  return `<section id="${id}" class="${id}">
<div class="heading">
<div><p class="label">${label}</p><h2>${escapeHtml(title)}</h2></div>
<div class="look">${escapeHtml(typefaces.join(' and '))}<ul>${colors.join('')}</ul></div>
</div>
<div class="screens">${figure('desktop')}${figure('phone')}</div>
</section>`;
}
