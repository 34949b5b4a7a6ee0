const STYLE = `body { margin: 0; font: 18px/1.5 sans-serif } header, section, footer { padding: 48px 80px }
  header { display: flex; justify-content: space-between; padding-block: 24px } nav a { margin-left: 24px }
  h1 { font-size: 48px } .cards { display: flex; gap: 24px } .card { flex: 1; padding: 24px; border: 1px solid #999 }
  .button { display: inline-block; padding: 12px 24px; background: #114; color: #fff }`;

export const picture = (color: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="480" height="240"><rect width="480" height="240" fill="${color}"/><circle cx="240" cy="120" r="70" fill="#fc3"/></svg>`;

export const cards = (titles: string[], text: (title: string) => string) =>
  `<div class="cards">${titles.map((title) => `<div class="card"><h3>${title}</h3><p>${text(title)}</p></div>`).join('')}</div>`;

export const site = (
  name: string,
  style: string,
  menu: string[],
  main: string,
) => `<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width"><title>${name}</title><style>${STYLE} ${style}</style>
  <header><a class="logo" href="/"><b>${name}</b></a><nav>${menu.map((entry) => `<a href="/${entry}">${entry}</a>`).join('')}</nav></header>
  <main>${main}</main><footer><p>© 2026 ${name}, all rights reserved.</p></footer></html>`;

/** `news` goes before the story, as when a client has changed their site. */
export const bakery = (news = '') =>
  site(
    'Crumb',
    'body { font-family: serif } .button { background: #a30 } a { color: #a30 } section:nth-of-type(even) { background: #fed }',
    ['Breads', 'Cakes', 'Visit'],
    `<section><h1>Bread worth waking for</h1><p>Baked before dawn in a wood oven.</p><a class="button" href="/order">Order a loaf</a></section>
    <section><h2>On the shelves</h2>${cards(['Rye', 'Spelt', 'Brioche', 'Bagels'], (title) => `${title} is mixed by hand and rests overnight.`)}</section>
    ${news}
    <section><h2>Our story</h2><p>Two sisters opened the shop with one oven and a bicycle.</p><img src="/oven.svg" alt="The oven"></section>
    <section><h2>Opening hours</h2><p>Every day from six until the last loaf is sold.</p></section>`,
  );

const rockets = site(
  'Orbit',
  '@media (width > 1000px) { .dark { box-sizing: border-box; min-height: 50vh } } .dark { background: rgb(16, 24, 64); color: #fff } .green { background: rgb(200, 240, 210) } .pink { background: rgb(255, 220, 230) } @media (width < 600px) { .cards, header { display: block } header, section, footer { padding: 16px } img { width: 100% } }',
  ['Rockets', 'Launches', 'Careers'],
  `<section class="dark"><h1>Reach space sooner</h1><p>Small satellites fly every week.</p><a class="button" href="/book">Book a flight</a></section>
  <section><h2>Why fly with us</h2>${cards(['Fast', 'Cheap', 'Safe'], (title) => `${title} missions are what our engineers promise.`)}</section>
  <section class="green"><h2>Mission control</h2><p>Watch each payload climb from our desert range.</p><img src="/pad.svg" alt="Launch pad"></section>
  <section class="pink"><h2>Join the crew</h2><p>We hire welders, pilots and patient mathematicians.</p></section>`,
);

export const PINK = 'rgb(255, 220, 230)';

export const CONTENT_SITE = { '/': bakery(), '/oven.svg': picture('#a30') };
export const LAYOUT_SITE = { '/': rockets, '/pad.svg': picture('#246') };
