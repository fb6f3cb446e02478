import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.mjs';

const { namesIn } = await importSource("export { namesIn } from './events/desk/classList';");

const FORMS = {
  'from Windows': '\ufeffZoë Reyes \r\n\r\nBen\u00a0Cruz\r\n',
  numbered: '1. Zoë Reyes\n2) Ben Cruz',
  'with bullets': '- Zoë Reyes\n• Ben Cruz',
  'under a heading': '\nNAME\nZoë Reyes\nBen Cruz',
  'as cells': '1\tZoë\tReyes\n2\tBen\tCruz\n\t\t',
  'as CSV': 'Class 6B,,,\nNo,First name,Remarks,Surname\n1,Zoë,,Reyes\n2,Ben,"new, shy",Cruz\n,,,',
  'with spaces after its commas': 'Name, Section\nZoë Reyes, Rizal\nBen Cruz, Rizal',
  'from a school’s form': 'LRN\tLearner’s Name\tSex\n101\tZoë Reyes\tF\n102\tBen Cruz\tM',
  'under a longer heading': 'Name of student,Sex\nZoë Reyes,F\nBen Cruz,M',
  'with semicolons and quotes': '"No";"Name"\n"1";"Zoë Reyes"\n"2";"Ben Cruz"',
};

for (const [form, text] of Object.entries(FORMS)) {
  test(`a class list ${form} gives its names`, () => {
    assert.deepEqual(namesIn(text), ['Zoë Reyes', 'Ben Cruz']);
  });
}

test('a quoted cell keeps its commas and its quotes', () => {
  const sheet = 'No,Name\n1,"Reyes, Ana"\n2,"Jo ""Ace"" Uy"';
  assert.deepEqual(namesIn(sheet), ['Reyes, Ana', 'Jo "Ace" Uy']);
});

test('a name that looks like part of a list stays as it is', () => {
  const names = ['Reyes, Ana', '007', 'Name', 'Jo "Ace" Uy', 'Player 2'];
  assert.deepEqual(namesIn(names.join('\n')), names);
});
