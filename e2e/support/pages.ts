/** A small landing page in which every word starts with `name`, so that a result shows whose words it has. */
export function landingPage(name: string, cards: number, css = ''): string {
  const card = (_, index) =>
    `<div class="card"><h3>${name}Card${index}</h3><p>${name}Says ${name}Something ${name}About${index}.</p></div>`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${name}Title</title>
    <style>
      body { margin: 0; font: 16px/1.5 sans-serif }
      header, section, footer { padding: 40px }
      header, nav, .cards { display: flex; flex-wrap: wrap; gap: 24px; justify-content: space-between }
      .card { flex: 1 1 200px; padding: 16px; border: 1px solid #999 }
      ${css}
    </style>
    <header><a href="/"><b>${name}Logo</b></a><nav><a href="/a">${name}Work</a> <a href="/b">${name}Prices</a>
      <a href="/c">${name}Contact</a></nav></header>
    <section><h1>${name}Headline ${name}Here</h1><p>${name}Welcomes ${name}Every ${name}Visitor.</p></section>
    <section><h2>${name}Services</h2><div class="cards">${Array.from({ length: cards }, card).join('')}</div></section>
    <footer><p>© ${name}Company</p></footer></html>`;
}
