import assert from 'node:assert/strict';
import { test } from 'node:test';
import { source } from '../support/source.js';

const { classListIn } = await source('builder/publishing/class-list');

test('a class list is read as people paste it', () => {
  for (const [text, names] of [
    ['Ada\r\nBen\r\n\r\n', ['Ada', 'Ben']],
    ['Ada, Ben; Zoë', ['Ada', 'Ben', 'Zoë']],
    ['First name\tLast name\nAda\tL.\nBen\t', ['Ada L.', 'Ben']],
    ['Name\tDOB\tGrade\nAda L.\t2014-03-02\t54%\nBen\t2014-07-09\tSEN', ['Ada L.', 'Ben']],
    ['No.\tStudent Name\tMail\n1\t"Li, Ben"\tben@example.org\n2\tAda\t', ['Li, Ben', 'Ada']],
    ['Nachname\tVorname\nLi\tBen', ['Li Ben']],
    ['Ada\tBen\tCy', ['Ada', 'Ben', 'Cy']],
    ['1. Ada,\n2) Ben\n3 Cy\n• Di', ['Ada', 'Ben', 'Cy', 'Di']],
    ['L., Ada\nM., Ben', ['L., Ada', 'M., Ben']],
    ['101\n102', ['101', '102']],
    [' ', []],
  ])
    assert.deepEqual(classListIn(text), names);
});

test('a list that would mislead or leak is refused, with the name at fault', () => {
  assert.throws(() => classListIn('Sam\nAda\nsam'), /“sam” is there twice/);
  assert.throws(() => classListIn('Ada\tada@example.org'), /mail address/);
  assert.throws(() => classListIn('Ada\tL.\tSEN\nBen\tM.\t'), /other columns/);
  assert.throws(() => classListIn('Ada Ben '.repeat(9)), /longer than 40/);
  assert.throws(() => classListIn(Array.from({ length: 2001 }, (_, each) => `P${each}`).join('\n')), /at most 2,000/);
});
