/** Attributes by which a draft tells the finishing steps what its elements are. No export keeps them. */
export const MARKS = {
  /** The content region that the element shows. */
  region: 'data-bs-region',
  /** A section, with its zone as the value. */
  section: 'data-bs-section',
  /** The list of the main menu's entries. */
  menu: 'data-bs-menu',
  /** The site's logo or name. */
  logo: 'data-bs-logo',
  /** An element whose picture came from the content. Any other picture is borrowed. */
  picture: 'data-bs-picture',
} as const;
