import { page } from '../finish/fixture';

export const picture = (width, height, hue) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><linearGradient id="g" x2="1" y2="1"><stop stop-color="hsl(${hue} 80% 20%)"/><stop offset="1" stop-color="hsl(${hue + 90} 80% 80%)"/></linearGradient><rect width="100%" height="100%" fill="url(#g)"/></svg>`,
  )}`;

const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

const STAR = '<svg width="16" height="16" class="star"><path d="M8 0l8 16H0z"/></svg>';

export const LAYOUT_PARTS = {
  hero: `<section class="hero"><div class="wrap"><h1><span class="ink">Velvet orbit launches</span></h1><p class="lede">Velvet orbit brings velvet things to orbital people everywhere.</p><a class="cta" href="https://velvet.example/buy">Velvet now</a></div></section>`,
  cards: `<section class="band"><div class="wrap"><h2>Velvet features</h2><div class="cards">${repeated(
    3,
    (index) =>
      `<div class="card" id="velvet${index}"><img src="${picture(600, 400, 200)}" alt="Velvet photo"><h3>Velvet card ${index}</h3><p>Velvet words about this velvet card and its orbit.</p><div class="rating">${STAR.repeat(5)}</div></div>`,
  )}</div></div></section>`,
  story: `<section><div class="wrap story"><h2>Velvet story</h2>${repeated(3, () => '<p class="copy">Velvet orbit began in a velvet shed with a very small orbit indeed.</p>')}</div></section>`,
};

export const layout = (parts = Object.values(LAYOUT_PARTS)) =>
  page(
    `.wrap{max-width:1000px;margin:auto;padding:0 20px}section{padding:60px 0}header .wrap{display:flex;justify-content:space-between;padding:20px}
     .logo{font-weight:700;font-size:22px;color:#306}nav ul{display:flex;gap:20px;list-style:none;margin:0}nav a{color:#306}
     .hero{background:#306;color:#fff;text-align:center}h1{font:700 52px Georgia}.ink{color:#fd0}h2{font:700 32px Georgia}h3{font:700 20px Georgia}
     .cta{display:inline-block;padding:14px 28px;background:#fd0;color:#000}.band{background:#efe9ff}
     .cards{display:grid;grid-template-columns:repeat(3,1fr);gap:24px}.card{background:#fff;padding:16px}.card img{width:100%;display:block}
     .copy{color:#435;font-size:17px}footer{background:#111;color:#ddd;padding:30px;text-align:center}
     @media(max-width:700px){.cards{grid-template-columns:1fr}}`,
    `<header><div class="wrap"><a class="logo" href="/">Velvet Orbit</a><nav><ul>${repeated(3, (index) => `<li><a href="https://velvet.example/${index}">Velvet ${index}</a></li>`)}</ul></nav></div></header>
     ${parts.join('')}<footer><p>Velvet Orbit keeps all velvet rights</p></footer><div role="dialog" hidden>Velvet cookies</div><!-- velvet -->`,
  );

export const services = (count, title = 'Our services') =>
  `<section id="services"><h2>${title}</h2><div style="display:flex;gap:20px">${repeated(
    count,
    (index) =>
      `<div style="flex:1"><img src="${picture(300, 300, 20 * index)}" width="200" alt="Job ${index}"><h3>${title} ${index}</h3><p>We mend pipe number ${index} quickly and leave no mess behind.</p></div>`,
  )}</div></section>`;

export const content = (...sections) =>
  page(
    'body{font-family:Verdana;padding:0 40px}section{padding:50px 0}h1{font-size:36px}.btn{padding:10px;background:#0a0;color:#fff;display:inline-block}nav a{margin:10px}',
    `<header style="padding:20px 0"><a class="logo" href="/"><b>Ada Plumbing</b></a>
       <nav><a href="#services">Services</a><a href="https://ada.example/prices">Prices</a><a href="https://ada.example/jobs">Jobs</a><a href="https://ada.example/blog">Blog</a></nav></header>
     <section><h1>Dry floors by tonight</h1><p>We come out the <b>same day</b>, anywhere in the valley.</p><a class="btn" href="tel:5550100">Call Ada</a></section>
     ${sections.join('')}<footer style="padding:30px 0"><p>Ada Plumbing has been insured since 1998</p></footer>`,
  );

export const ARTICLE = `<section><h2>How we work</h2>
  <p>First we look at the leak and tell you <a href="https://ada.example/prices">what it costs</a> to mend.</p>
  <p>Then we mend it with <em>proper</em> parts and test every joint twice over.</p>
  <h3>What we bring</h3><ul><li>Dust sheets</li><li>Spare valves</li></ul>
  <table><tr><th>Job</th><th>Hours</th></tr><tr><td>Tap</td><td>1</td></tr></table>
  <p>Last of all we sweep up and take the old parts away with us.</p></section>`;

export async function result(workshop, contentHtml, layoutHtml = layout(), options = {}) {
  const { html, report } = await workshop.retarget(contentHtml, layoutHtml, options);
  return { html, report, page: await workshop.visit(html) };
}

export const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
