// A sentence that one page leaves for the table that it is about to open.
const notes = new Map<string, string>();

export function leaveArrivalNote(table: string, note: string): void {
  notes.set(table, note);
}

export function arrivalNote(table: string): string | undefined {
  return notes.get(table);
}
