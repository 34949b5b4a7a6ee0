import type { Page } from '../page/page';
import { segment } from '../segment/segment';
import { describeDesign, type Descriptor } from './descriptor';

/** Every page that is compared with the gallery is read as a layout, as the designs there were. */
export const describePage = (page: Page): Descriptor => describeDesign(segment(page, [], 'layout'));
