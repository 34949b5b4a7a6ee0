// What `tab.run` can call. Arguments and results are JSON.
export { freeze, showOnly } from './freeze/freeze';
export { spriteAddresses } from './freeze/sprites';
export { measurePage } from './measure/measure-page';
export { beginPicture, endPicture, showScreenAt } from './photograph/fixed-backdrops';
export { finishLoading } from './settle/loading';
export { advance, countElements, followRefresh, outstandingFiles, scrollOn, scrollToTop, survey } from './settle/steps';
export { documentHeight } from './settle/scrollers';
export { finishDesktop, finishPhone, readFinished } from './finish/steps';
export { findPhotos } from './finish/usage';
