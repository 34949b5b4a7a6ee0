import type { galleryCalls } from '../../../preload/contract/gallery';
import { addDesign } from '../../gallery/add-design';
import { importDesigns } from '../../gallery/import-designs';
import { listGallery } from '../../gallery/list-gallery';
import { installStarters } from '../../gallery/starters';
import { chooseOpenPaths } from '../file-dialogs';
import type { Handlers } from '../ipc';

const PAGE_FILES = {
  name: 'Pages and lists of addresses',
  extensions: ['html', 'htm', 'mhtml', 'mht', 'url', 'webloc', 'txt'],
};

export const galleryHandlers: Handlers<typeof galleryCalls> = {
  'gallery.list': ({ library }, { filter, sort }) => listGallery(library, filter, sort),
  'gallery.designs': ({ library }, { ids }) => library.read('getDesigns', ids),
  'gallery.tags': ({ library }) => library.read('countTags'),
  'gallery.tag': ({ library }, { id, tags }) => library.write('tagDesign', id, tags),
  'gallery.remove': ({ library }, { id }) => library.write('removeDesign', id, Date.now()),
  'gallery.restore': ({ library }, { id }) => library.write('restoreDesign', id),
  'gallery.install-starters': (context, _input, caller) => installStarters(context, caller),
  'gallery.restore-starters': ({ library }) => library.write('restoreStarters'),
  async 'gallery.add'(context, { snapshotId }) {
    await addDesign(context, await context.library.read('getSnapshot', snapshotId));
  },
  'gallery.import': (context, { sources, ...options }, caller) =>
    importDesigns(context, sources, { ...options, ...caller }),
  'gallery.browse': (_context, { kind }, { window }) =>
    chooseOpenPaths(
      window,
      kind === 'folder'
        ? { properties: ['openDirectory'] }
        : { properties: ['openFile', 'multiSelections'], filters: [PAGE_FILES] },
    ),
};
