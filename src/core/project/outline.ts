import type { Page } from '../page/page';
import type { Arrangement } from '../plan/arrange';
import type { Side } from './edit';

/** An arrangement as JSON, without its two pages, which are large and which the other end of a message already has. */
export function toOutline(arrangement: Arrangement): string {
  const { content, layout } = arrangement;
  return JSON.stringify({ ...arrangement, content: { ...content, page: null }, layout: { ...layout, page: null } });
}

export function fromOutline(outline: string, pages: Record<Side, { page: Page }>): Arrangement {
  const arrangement = JSON.parse(outline) as Arrangement;
  arrangement.content.page = pages.content.page;
  arrangement.layout.page = pages.layout.page;
  return arrangement;
}
