// A class list as people paste it: lines, a numbered list, a spreadsheet's cells or a CSV file.

const NUMBERING = /^\s*(\d+[.)、](?!\d)|[-*•]\s)/;
const NUMBER = /^\d+([.,]0)?$/;
/** As in "Reyes, Ana". */
const SURNAME_FIRST = /^[^,"]*[^,\d], [^,]*$/;
const NAME_HEADING =
  /^((first|last|given|family|full|nick|sur|fore|student|pupil|player)[ _]?)?names?$|^(pangalan|apelyido|姓名|名字)$/i;

function tidied(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function cellsOf(line: string): string[] {
  const row = line.replace(NUMBERING, '');
  const separator = ['\t', ';'].find((mark) => row.includes(mark)) ?? ',';
  const outsideQuotes = new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`);
  const cells = separator === ',' && SURNAME_FIRST.test(row) ? [row] : row.split(outsideQuotes);
  return cells.map((cell) => tidied(cell.replace(/^\s*"(.*)"\s*$/, '$1')));
}

/** A row's cells become one name. Under a row of headings, only the columns of names count. */
export function namesIn(text: string): string[] {
  const rows = text.split(/\r\n|\r|\n/).map(cellsOf);
  // A lone word further down may be somebody's nickname, and the names above it must not go.
  const firstRow = rows.findIndex((cells) => cells.some(Boolean));
  const headingRow = rows.findIndex(
    (cells, row) =>
      (row === firstRow || cells.length > 1) && cells.some((cell) => NAME_HEADING.test(cell)),
  );
  const headings = rows[headingRow];
  const isName = (cell: string, column: number): boolean =>
    headings && headings.length > 1
      ? NAME_HEADING.test(headings[column] ?? '')
      : !NUMBER.test(cell);
  return rows
    .slice(headingRow + 1)
    .map((cells) => tidied((cells.length > 1 ? cells.filter(isName) : cells).join(' ')))
    .filter(Boolean);
}
