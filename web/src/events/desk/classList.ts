// A class list as people paste it: lines, a numbered list, a spreadsheet's cells or a CSV file.

const NUMBERING = /^\s*(\d+[.)、](?!\d)|[-*•]\s)/;
const NUMBER = /^\d+([.,]0)?$/;
/** As in "Reyes, Ana". */
const SURNAME_FIRST = /^[^,"]*[^,\d], [^,]*$/;

const PERSON = '(student|pupil|learner|player)';
const NAME_HEADINGS = [
  '((first|last|given|family|full|nick|sur|fore)[ _]?)?names?',
  `${PERSON}(['’]?s)?[ _]?names?`,
  `names? of (the )?${PERSON}s?`,
  'pangalan|apelyido|(学生)?姓名|名字',
];
const NAME_HEADING = new RegExp(`^(${NAME_HEADINGS.join('|')})$`, 'i');

function tidied(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function unquoted(cell: string): string {
  return /^\s*"(.*)"\s*$/.exec(cell)?.[1]?.replace(/""/g, '"') ?? cell;
}

function cellsOf(line: string): string[] {
  const separator = ['\t', ';'].find((mark) => line.includes(mark)) ?? ',';
  const outsideQuotes = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  return line.split(outsideQuotes).map((cell) => tidied(unquoted(cell)));
}

/** With no headings to go by, all of a line is the name but for its numbers. */
function nameOn(line: string): string {
  const cells = cellsOf(line);
  if (SURNAME_FIRST.test(line) && !/[\t;]/.test(line)) return line;
  return cells.filter((cell) => cells.length === 1 || !NUMBER.test(cell)).join(' ');
}

function nameUnder(headings: string[], line: string): string {
  const cells = cellsOf(line);
  const isName = (column: number): boolean => NAME_HEADING.test(headings[column] ?? '');
  return cells.filter((_, column) => cells.length === 1 || isName(column)).join(' ');
}

/** A row's cells become one name. Under a row of headings, only the columns of names count. */
export function namesIn(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.replace(NUMBERING, ''));
  const rows = lines.map(cellsOf);
  // A lone word further down may be somebody's nickname, and the names above it must not go.
  const firstRow = rows.findIndex((cells) => cells.some(Boolean));
  const headingRow = rows.findIndex(
    (cells, row) =>
      (row === firstRow || cells.length > 1) && cells.some((cell) => NAME_HEADING.test(cell)),
  );
  const headings = rows[headingRow] ?? [];
  return lines
    .slice(headingRow + 1)
    .map((line) => tidied(headings.length > 1 ? nameUnder(headings, line) : nameOn(line)))
    .filter(Boolean);
}
