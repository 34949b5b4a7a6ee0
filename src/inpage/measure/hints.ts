import type { Hint, LinkKind } from '../../core/page/page';

/** For each hint, the tags and ARIA roles that give it, then the words in a class or an id that do. */
const SIGNS: [Hint, selector: string, words?: RegExp][] = [
  ['header', 'header,[role=banner]', /\b(header|masthead|topbar|navbar)\b/],
  ['navigation', 'nav,[role=navigation],[role=menubar],[role=menu]', /\b(nav|navbar|navigation|menus?)\b/],
  ['main', 'main,[role=main]'],
  ['sidebar', 'aside,[role=complementary]', /\b(sidebar|aside|sidenav)\b/],
  ['footer', 'footer,[role=contentinfo]', /\b(footer|colophon|copyright)\b/],
  ['logo', '[rel=home]', /\b(logo|brand|site (title|name))\b/],
  ['search', 'search,[role=search],[type=search],[name=q],[name=s]', /\bsearch(box|form|bar)?\b/],
  ['heading', 'h1,h2,h3,h4,h5,h6,[role=heading]'],
  ['button', 'button,[role=button],[type=submit]', /\b(btn|button)\b/],
  ['current', '[aria-current]:not([aria-current=false]),[aria-selected=true]', /\b(active|current|selected)\b/],
  ['toggle', '[aria-expanded],[aria-haspopup],[role=tab]', /\b(toggler?|hamburger|burger)\b/],
  ['dialog', 'dialog,[role=dialog],[role=alertdialog],[aria-modal=true]', /\b(modal|popup|lightbox|toast|tooltip)\b/],
  ['date', 'time', /\b(date|published)\b/],
  ['author', '[rel=author]', /\b(author|byline)\b/],
  ['tag', '[rel~=tag],a[href*="/tag/"],a[href^="tag/"],a[href*="tags/"]:not([href$="tags/"])', /\b(tags?|tagcloud)\b/],
  [
    'category',
    '[rel~=category],a[href*="category/"],a[href*="categories/"]:not([href$="categories/"])',
    /\bcategor(y|ies)\b/,
  ],
  ['contents', '[role=doc-toc]', /\b(toc|localtoc)\b/],
  ['breadcrumb', '[aria-label*=breadcrumb i]', /\bbreadcrumbs?\b/],
  [
    'pagination',
    '[rel=prev],[rel=next],[accesskey=n i],[accesskey=p i]',
    /\b(pagination|pager|paginator|prev|previous)\b/,
  ],
  ['rating', '[itemprop=ratingValue]', /\b(rating|stars?)\b/],
];

/** An element's classes and id as lower-case words. */
export const namesOf = (element: Element): string =>
  `${element.getAttribute('class') ?? ''} ${element.getAttribute('id') ?? ''}`
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_]+/g, ' ')
    .toLowerCase();

export function readHints(element: Element): Hint[] {
  const names = namesOf(element);
  return SIGNS.filter(([, selector, words]) => words?.test(names) || element.matches(selector)).map(([hint]) => hint);
}

/** The phrases by which the document's head speaks of the page, in lower case. */
export function headPhrases(): Map<string, Hint> {
  const description = document.querySelector<HTMLMetaElement>('meta[name=description]')?.content ?? '';
  const titles = document.title
    .split(/\s[|·•–—:-]\s/)
    .map((part): [string, Hint] => [part.trim().toLowerCase(), 'titled']);
  return new Map([[description.trim().toLowerCase(), 'described'], ...titles]);
}

export function readLinkKind(href: string): LinkKind {
  if (/^#?!?$/.test(href)) return 'nowhere';
  if (href.startsWith('#')) return 'anchor';
  if (/^(mailto|tel|sms):/i.test(href)) return 'contact';
  const path = href.replace(/^\w+:\/\/[^/]+/, '');
  if (/^[./]*((index|home|default)\.\w+)?$/.test(path)) return 'home';
  return path === href ? 'page' : 'external';
}

/** Equal among like elements: classes that tell a state or a serial number are left out. */
export function readSignature(element: Element): number {
  const lasting = [...element.classList].filter(
    (name) => !/active|current|selected|first|last|odd|even|\d{2,}$/.test(name),
  );
  let hash = 0;
  for (const character of [element.localName, ...lasting.sort()].join('.')) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
  }
  return hash;
}
