import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random';
import { settings } from '.';

/** Sections of each page, for about 100, 400 and 4,000 elements. They are compact, to fit capture's height limit. */
export const SIZES = { small: 2, ordinary: 15, 'ten times': 170 };

const WORDS =
  'river stone garden paper window market winter copper lantern harbour meadow signal orchard ladder cotton valley'.split(
    ' ',
  );

/** Writes a landing page made up from a seed: a header, a hero, `sections` bands of five kinds, and a footer. */
export function generatedPage(sections: number, seed: number): string {
  const random = seededRandom(seed);
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
  const words = (count) => times(count, () => `${WORDS[between(0, WORDS.length - 1)]} `).trim();
  const folder = join(settings.scratch, `page-${sections}-${seed}`);
  mkdirSync(folder, { recursive: true });

  let pictures = 0;
  function picture() {
    const circles = times(
      9,
      () => `<circle cx="${between(0, 600)}" cy="${between(0, 400)}" r="90" fill="hsl(${between(0, 359)} 50% 60%)"/>`,
    );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400"><path d="M0 0h600v400H0z" fill="#ccd"/>${circles}</svg>`;
    writeFileSync(join(folder, `${++pictures}.svg`), svg);
    return `<img src="${pictures}.svg" alt="${words(2)}">`;
  }
  const links = (count) => `<ul>${times(count, () => `<li><a href="/${words(1)}">${words(1)}</a></li>`)}</ul>`;
  const button = () => `<a class="button" href="/${words(1)}">${words(2)}</a>`;
  const grid = (count, item) => `<div class="grid">${times(count, () => `<div class="card">${item()}</div>`)}</div>`;
  const kinds = [
    () => grid(between(3, 6), () => `${picture()}<h3>${words(3)}</h3><p>${words(between(12, 30))}</p>${button()}`),
    () => `<div class="split"><div><p>${words(50)}</p>${button()}</div>${picture()}</div>`,
    () =>
      grid(
        3,
        () =>
          `<h3>${words(1)}</h3><p class="price">$${between(9, 99)}</p><ul>${times(6, () => `<li>${words(3)}</li>`)}</ul>${button()}`,
      ),
    () =>
      times(
        between(4, 8),
        () => `<p>${words(25)} <em>${words(2)}</em> ${words(15)} <a href="/more">${words(2)}</a>.</p>`,
      ),
    () =>
      grid(
        between(3, 6),
        () => `<blockquote>“${words(22)}”</blockquote><p><b>${words(2)}</b></p><small>${words(3)}</small>`,
      ),
  ];

  const hue = between(0, 359);
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>${words(2)}</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>
      body { margin: 0; font: ${between(13, 14)}px/1.3 ${seed % 2 ? 'serif' : 'sans-serif'}; color: #222 }
      header, section, footer { padding: 12px 20px }
      header, header ul { display: flex; flex-wrap: wrap; gap: 24px; justify-content: space-between; list-style: none }
      section:nth-child(odd), footer { background: hsl(${hue} 40% 94%) }
      h1 { font-size: 48px } img { width: 100%; height: 80px; object-fit: cover } a { color: hsl(${hue} 70% 25%) } .price { font-size: 32px }
      .grid, .split { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(190px, 1fr)) }
      h2, h3, p, blockquote { margin: 6px 0 }
      .card { padding: 8px; border: 1px solid #ccc; border-radius: 8px }
      .button { display: inline-block; padding: 10px 20px; color: #fff; background: hsl(${hue} 70% 25%) }
    </style>
    <header><a href="/"><b>${words(2)}</b></a><nav>${links(6)}</nav></header>
    <main><section><h1>${words(6)}</h1><p>${words(24)}</p>${button()}</section>
    ${times(sections, (index) => `<section><h2>${words(4)}</h2><p>${words(14)}</p>${kinds[(index + seed) % kinds.length]()}</section>`)}</main>
    <footer>${grid(3, () => `<h4>${words(1)}</h4>${links(5)}`)}<p>© ${words(3)}</p></footer></html>`;
  writeFileSync(join(folder, 'index.html'), html);
  return join(folder, 'index.html');
}
