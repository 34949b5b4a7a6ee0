/** The kit's arrangement of space. Type and colour come from the layout. One selector a line, each starting with its class. */
export const KIT_CSS = `
.bs-anchor{scroll-margin-top:110px}
.bs-open{display:block;visibility:visible;opacity:1;height:auto;min-height:auto;max-height:none;transform:none}
.bs-plain{color:inherit;font:inherit;text-decoration:inherit;border:0;background:none;padding:0;margin:0;display:inline}
.bs-no-glyph::before{content:none}
.bs-no-glyph::after{content:none}
.bs-icon{display:inline-block;vertical-align:middle;flex:none;background:currentColor;mask:var(--bs-icon) center/contain no-repeat}
.bs-picture{max-width:100%;height:auto;object-fit:contain}
.bs-media{display:block;width:100%;height:auto;border:0;margin-inline:auto}
.bs-kit{display:flex;flex-direction:column;gap:14px;box-sizing:border-box;min-width:0;max-width:100%;margin-block:16px 22px;padding:0;border:0;width:auto;float:none;clear:both;grid-column:1/-1;white-space:normal;overflow-wrap:break-word}
.bs-wide{width:100%;flex:0 0 auto;gap:24px;margin-block:32px}
.bs-wide:first-child{margin-top:0}
.bs-wide:last-child{margin-bottom:0}
.bs-wide:has(+*){margin-bottom:32px}
.bs-stack{display:flex;flex-direction:column;gap:12px;min-width:0;margin:0;padding:0;border:0}
.bs-set{margin:0;padding:0;border:0;width:auto;max-width:none;height:auto;float:none;position:static;background:none;text-align:inherit}
.bs-measure{max-width:48em;margin-inline:var(--bs-side,0)}
.bs-set::before{content:none}
.bs-set::after{content:none}
.bs-row{display:block;margin:0 -9px;padding:0;list-style:none}
.bs-row>*{display:inline-block;width:auto;float:none;border:0;background:none;vertical-align:middle;margin:5px 9px;padding:0;max-width:calc(100% - 18px)}
.bs-row>li:has(>*+*){display:inline-flex;align-items:center;gap:8px}
.bs-row .bs-entry:not(:hover){text-decoration:none}
.bs-lines{display:flex;flex-direction:column;gap:8px;margin:0;padding:0;list-style:none}
.bs-lines>li{width:auto;float:none;border:0;background:none;margin:0;padding:0;display:block}
.bs-lines .bs-lines{margin-top:8px;padding-inline-start:1.2em}
.bs-columns{display:flex;flex-wrap:wrap;gap:24px 48px;align-items:center;text-align:start}
.bs-columns>*{flex:var(--bs-share,1) 1 0;min-width:min(100%,260px)}
.bs-line{display:flex;gap:6px 14px;align-items:center;flex-wrap:wrap;justify-content:var(--bs-justify,start)}
.bs-line>.bs-measure{margin-inline:0}
.bs-grid{display:flex;flex-wrap:wrap;justify-content:center;gap:36px 32px;margin:0;padding:0}
.bs-grid>*{box-sizing:border-box;flex:0 0 calc((100% - 32px*(var(--bs-across) - 1))/var(--bs-across) - .1px);min-width:clamp(min(100%,var(--bs-least,200px)),(2*var(--bs-least,200px) + 32px - 100%)*999,100%)}
@media(max-width:899px){.bs-grid>*{flex-grow:1}}
.bs-card{padding:24px;border:1px solid rgb(128 128 128/.25);border-radius:8px}
.bs-card>.bs-action:last-child{margin-top:auto}
.bs-logos{display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:28px 32px;margin:0;padding:0;list-style:none;text-align:center}
.bs-logos>li{flex:0 0 calc((100% - 32px*(var(--bs-across) - 1))/var(--bs-across) - .1px);min-width:76px;margin:0;padding:0;border:0}
.bs-features{display:flex;flex-direction:column;gap:56px}
.bs-entries{display:flex;flex-direction:column;width:100%}
.bs-entries>*+*{margin-top:22px;padding-top:22px;border-top:1px solid rgb(128 128 128/.25)}
.bs-choices{padding:9px 14px;text-align:start;cursor:pointer}
.bs-choices>ul{margin-top:10px}
.bs-buttons{display:flex;flex-wrap:wrap;align-items:center;gap:12px}
.bs-inline{display:inline-flex}
.bs-buttons>*{flex:0 1 auto;margin:0;float:none}
.bs-buttons>:not(a,button){width:auto;padding:0}

.bs-cover{display:block;width:100%;height:auto;object-fit:cover;border-radius:6px}
.bs-button{display:inline-block;box-sizing:border-box;max-width:100%;height:auto;width:auto;margin:6px 0 0;text-align:center;text-decoration:none;white-space:normal;cursor:pointer}
.bs-prose{text-align:start}
.bs-prose>*{margin:0 0 1em}
.bs-prose>:last-child{margin-bottom:0}
.bs-bullets{padding-inline-start:1.4em;list-style:revert;text-align:start;margin-block:0 1em}
.bs-bullets>li{display:list-item;list-style:inherit;width:auto;float:none;padding:0;border:0;background:none;text-align:start;margin:0 0 .35em;font:inherit;color:inherit}
.bs-quote{margin:0 0 1em;padding:0 1.1em;border:0;border-inline-start:3px solid rgb(128 128 128/.4);text-align:start}
.bs-code{margin:0 0 1em;padding:14px 16px;max-width:100%;box-sizing:border-box;overflow:auto;border-radius:6px;background:rgb(128 128 128/.12);color:inherit;font:14px/1.55 ui-monospace,Menlo,Consolas,monospace;text-align:left;direction:ltr;white-space:pre-wrap}
.bs-code code{font:inherit;color:inherit;background:none;padding:0;border:0;white-space:inherit}
.bs-scroll{overflow-x:auto;max-width:100%}
.bs-table{border-collapse:collapse;text-align:start}
.bs-table :is(th,td){padding:10px 14px;border-bottom:1px solid rgb(128 128 128/.25);text-align:start}
@media(max-width:600px){.bs-table :is(th,td){padding-inline:6px;font-size:min(1em,15px)!important}}
.bs-kit .bs-table tbody th{font-weight:inherit}
.bs-kit .bs-table :is(th,td){color:inherit;font-size:inherit}
.bs-form>*{flex:1 1 100%;min-width:0}
.bs-form>:is(.bs-half,:has(>.bs-half)){flex:1 1 max(40%,180px);width:auto}
.bs-form>.bs-beside{flex:none;display:flex;align-self:end;min-height:44px}
.bs-form>.bs-beside>.bs-button{margin:0!important}
.bs-form>.bs-action{text-align:var(--bs-justify,start)}
.bs-form{display:flex;flex-flow:row wrap;gap:12px;width:100%;max-width:620px;margin:0 var(--bs-side,0);padding:0;text-align:start}
.bs-line>.bs-form:not(:has(input,textarea)){width:auto}
.bs-field{box-sizing:border-box;display:block;width:100%;height:auto;min-height:44px;margin:0;padding:10px 14px;text-transform:none}
.bs-field::placeholder{color:inherit;opacity:.65}
.bs-section{box-sizing:border-box;position:relative;clear:both;width:100%;grid-column:1/-1}
`.trim();
