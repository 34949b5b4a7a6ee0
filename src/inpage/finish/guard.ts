const ACTIVE =
  'script,noscript,template,base,object,embed,applet,meta[http-equiv],[attributeName$=href i],[attributeName^=on i]';
const ADDRESSES = /^(href|src|action|formaction|poster|data|ping|xlink:href)$/;

/** The last line of defence: whatever the earlier steps did, nothing that can run leaves with the page. */
export function removeActiveContent(): void {
  for (const element of document.querySelectorAll(ACTIVE)) element.remove();
  for (const element of document.querySelectorAll('*')) {
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith('on') || name === 'srcdoc' || (ADDRESSES.test(name) && canRun(element, value))) {
        element.removeAttribute(name);
      }
    }
  }
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_COMMENT);
  const comments: Comment[] = [];
  while (walker.nextNode()) comments.push(walker.currentNode as Comment);
  for (const comment of comments) comment.remove();
}

function canRun(element: Element, address: string): boolean {
  // The parser, unlike a pattern, sees through tabs, line breaks and leading control characters.
  const protocol = URL.parse(address)?.protocol;
  const isPicture = element.matches('img,image,source,video,audio,input,link[rel~=icon]');
  return protocol === 'javascript:' || protocol === 'vbscript:' || (protocol === 'data:' && !isPicture);
}
