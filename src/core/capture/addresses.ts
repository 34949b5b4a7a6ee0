/** Stands for a file that did not load. It shows as broken, as the original did, and asks for nothing. */
export const MISSING_FILE = 'data:,';

export const withoutFragment = (address: string): string => address.replace(/#.*/s, '');

/** Every relative link inherits the user name and password of the page's address. */
export const withoutLogin = (address: string): string => address.replace(/^(https?:\/\/)[^/?#]*@/, '$1');

/** Where a page on disk is served from, since a `file:` page could read the whole disk. It is a secure context. */
export const FOLDER_ORIGIN = 'http://saved-page.localhost';
