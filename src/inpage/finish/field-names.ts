const MASK = 'bs-masked-';
const NAMES = ['name', 'id'];

/** A field named `children` or `attributes` hides that property of its form, and so the form from every step. */
export function maskFieldNames(): void {
  for (const field of document.querySelectorAll('form :is(input,select,textarea,button,fieldset,output,img),[form]')) {
    for (const attribute of NAMES) {
      const name = field.getAttribute(attribute);
      if (name && name in HTMLFormElement.prototype && name !== 'name') field.setAttribute(attribute, MASK + name);
    }
  }
}

export function unmaskFieldNames(): void {
  for (const attribute of NAMES) {
    for (const field of document.querySelectorAll(`[${attribute}^="${MASK}"]`)) {
      field.setAttribute(attribute, field.getAttribute(attribute)!.slice(MASK.length));
    }
  }
}

/** An attribute's value as it was before masking. */
export const unmasked = (value: string): string => (value.startsWith(MASK) ? value.slice(MASK.length) : value);
