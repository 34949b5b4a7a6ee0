import { expect, test } from 'vitest';
import { cleanSheet } from './clean-sheet';
import { makeIdsUnique } from './unique-ids';
import { writePruned } from './write-sheet';

const asset = (extension) => `/assets/${'a'.repeat(64)}.${extension}`;
const pruned = (css) =>
  writePruned([cleanSheet(css)], { selector: (own) => (own.includes('gone') ? undefined : own) }, '')[0]!.replaceAll(
    '\n',
    '',
  );

test.each([
  ['escaped words', String.raw`a::after{content:"\53 ale"}`, 'a::after{content:none;}'],
  ['words in a variable', 'a{--label:"New";content:var(--label)}', 'a{--label:none;content:var(--label);}'],
  ['a ligature', 'i::before{font-family:Icons;content:"menu"}', 'i::before{font-family:Icons;content:"menu";}'],
  ['a comment in a value', 'a{color:red/* Acme */!important}', 'a{color:red!important;}'],
  ['nested rules', 'a{color:red;&:hover{top:0}}.gone{b{top:0}}', 'a{color:red;&:hover{top:0;}}'],
  ['an emptied layer', '@layer base{.gone{top:0}}@media print{.gone{top:0}}', '@layer base{}'],
  ['a used animation', 'a{animation:in 1s}@keyframes in{to{top:0}}', 'a{animation:in 1s;}@keyframes in{to{top:0;}}'],
  ['an unclosed block', 'a{color:red', 'a{color:red;}'],
  [
    'one format of a face',
    `@font-face{src:url(${asset('eot')});src:url(${asset('ttf')}),url(${asset('woff2')}) format("woff2")}`,
    `@font-face{src:url(${asset('woff2')});}`,
  ],
  ['a face that was not saved', '@font-face{font-weight:700;src:url("data:,")}', '@font-face{font-weight:700;}'],
])('%s', (_name, css, expected) => {
  expect(pruned(css)).toBe(expected);
});

test('a repeated id gets a number that is free, and selectors follow', () => {
  const { html, widen } = makeIdsUnique('<p id="a">id="a"</p><p id="a"></p><p id="a-2"></p>');
  expect(html).toBe('<p id="a">id="a"</p><p id="a-3"></p><p id="a-2"></p>');
  expect(widen('#a [href="#a"] #ab')).toBe(':is(#a,#a-3) [href="#a"] #ab');
});
