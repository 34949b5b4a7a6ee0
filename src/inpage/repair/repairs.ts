import { backText, darkenPicture, fitPicture, recolorText } from './color-repairs';
import {
  clearEdge,
  clearFixedBar,
  keepMargins,
  putInFlow,
  raiseText,
  reveal,
  scrollFixedBox,
  undoPull,
} from './place-repairs';
import type { Repair } from './repair';
import {
  capWidth,
  clipOverhang,
  growBox,
  growPicture,
  scrollWideBlock,
  stackColumns,
  trimGutters,
  wrapRow,
} from './size-repairs';
import { breakWords, joinName, openLines, shrinkHeadline, stepSizeDown, tightenMenu, wrapText } from './text-repairs';

/** In the order in which they are tried: those that leave the layout's type and colours alone come first. */
export const REPAIRS: Repair[] = [
  reveal,
  fitPicture,
  growPicture,
  joinName,
  tightenMenu,
  scrollWideBlock,
  wrapText,
  undoPull,
  growBox,
  wrapRow,
  capWidth,
  stackColumns,
  trimGutters,
  scrollFixedBox,
  clearFixedBar,
  putInFlow,
  raiseText,
  keepMargins,
  clearEdge,
  openLines,
  shrinkHeadline,
  stepSizeDown,
  breakWords,
  clipOverhang,
  darkenPicture,
  recolorText,
  backText,
];
