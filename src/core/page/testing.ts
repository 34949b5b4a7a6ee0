import type { Box } from './box';
import type { Page, Style } from './page';

const PLAIN: Style = {
  ...{ display: 'block', position: 'static', float: 'none', flexDirection: 'row' },
  ...{ color: [20, 20, 20, 1], backgroundColor: [0, 0, 0, 0], backgroundImage: 'none', backgroundSize: 'auto' },
  ...{ fontFamily: 'Arial, sans-serif', fontSize: 16, fontWeight: 400, italic: false, underline: false, struck: false },
  ...{ lineHeight: 24, letterSpacing: 0, textTransform: 'none', textAlign: 'start', whiteSpace: 'normal' },
  ...{ margin: [0, 0, 0, 0], padding: [0, 0, 0, 0], borderWidth: [0, 0, 0, 0], borderColor: [0, 0, 0, 0] },
  ...{ borderRadius: '0px', boxShadow: 'none' },
};

export interface Drawn {
  tag: string;
  box: Box;
  style?: Partial<Style>;
  attributes?: Record<string, string>;
  /** A text fills its element's box. */
  children?: (Drawn | string)[];
}

export const at = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/** A measured page from boxes placed by hand. Colour and type are inherited. */
export function drawPage(children: Drawn[], { height = 800, style = {} as Partial<Style> } = {}): Page {
  const page: Page = { width: 1280, height, viewportHeight: 800, direction: 'ltr', body: 1, nodes: [], styles: [] };
  function add(drawn: Drawn, parent: number, { color, fontFamily, fontSize }: Style): number {
    const { tag, box, attributes = {} } = drawn;
    const own = { ...PLAIN, color, fontFamily, fontSize, ...drawn.style };
    const id = page.nodes.length;
    const shared = { parent, box, visibility: 'shown' } as const;
    const node = { ...shared, kind: 'element' as const, id, tag, attributes, children: [] as number[], end: id };
    const element = { ...node, style: page.styles.push(own) - 1, signature: tag.length };
    page.nodes.push(element);
    element.children = (drawn.children ?? []).map((child) =>
      typeof child === 'string'
        ? page.nodes.push({ ...shared, kind: 'text', id: page.nodes.length, parent: id, text: child }) - 1
        : add(child, id, own),
    );
    element.end = page.nodes.length - 1;
    return id;
  }
  const whole = at(0, 0, page.width, height);
  add({ tag: 'html', box: whole, children: [{ tag: 'body', box: whole, style, children }] }, -1, PLAIN);
  return page;
}
