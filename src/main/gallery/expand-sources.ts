import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { FailureError } from '../../core/failure';

const PAGE_FILE = /\.(x?html?|mht(ml)?|url|webloc)$/i;
/** Hidden folders, dependencies, and the parts that "Save page as" puts beside a page. */
const NOT_PAGES = /^\.|^node_modules$|_files$/;

/** The pages that a source stands for: those listed in a text file, those in a folder, or else itself. */
export async function expandSource(source: string): Promise<string[]> {
  const found = await stat(source).catch(() => undefined);
  if (!found || !(found.isDirectory() || /\.txt$/i.test(source))) return [source];
  const pages = await (found.isDirectory() ? pagesIn(source) : pagesListedIn(source)).catch((error: Error) => {
    throw failure(`${source} cannot be read (${error.message}).`);
  });
  if (pages.length) return pages;
  throw failure(
    `There are no pages in ${source}. Choose a folder of saved pages, or a text file with an address on each line.`,
  );
}

const failure = (message: string): FailureError =>
  new FailureError({ code: 'gallery.no-pages', message, actions: ['choose-another'] });

/** A folder with an index page and no other is one site, and what lies below it is that site's. */
async function pagesIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !NOT_PAGES.test(name));
  const pages = entries.filter((entry) => !entry.isDirectory() && PAGE_FILE.test(entry.name)).map(({ name }) => name);
  if (/_files$/.test(folder) || (pages.length === 1 && /^index\./i.test(pages[0]!))) return [folder];
  const below = entries.filter((entry) => entry.isDirectory()).map(({ name }) => pagesIn(join(folder, name)));
  return [...pages.map((name) => join(folder, name)), ...(await Promise.all(below)).flat()].sort();
}

/** A path in the list is taken from the list's own folder. */
async function pagesListedIn(file: string): Promise<string[]> {
  const lines = (await readFile(file, 'utf8')).split(/[\r\n]+/).map((line) => line.trim());
  return Promise.all(
    lines
      .filter((line) => line && !line.startsWith('#'))
      .map(async (line) => {
        const beside = resolve(dirname(file), line);
        return (await stat(beside).catch(() => undefined)) ? beside : line;
      }),
  );
}
