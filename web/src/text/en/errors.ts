// "error.<code>" for the server's codes. A code that is missing here gets the server's own words.
export const errors = {
  'error.plain': '{detail}.',
  'error.atLine': 'Line {line}: {detail}.',
  'error.unexpected': 'Something went wrong: {detail}',
  'error.offline': 'The server cannot be reached. Is Redoubt still running?',
  'error.bad-reply': 'The server answered with status {status}.',
  'error.too-large': 'That is larger than the server accepts.',
  'error.no-such-table': 'This server has no such game. Check the link.',
  'error.not-your-seat': 'This browser does not hold that seat.',
  'error.seat-taken': 'Someone else has just taken that seat.',
  'error.table-full': 'Every seat is taken. You can still watch.',
  'error.stale': 'The game has moved on since then.',
  'error.game-over': 'The game is over.',
  'error.not-over': 'That has to wait until the game is over.',
  'error.read-only': 'A replay cannot be changed.',
  'error.storage-failed': 'The server could not save that, so nothing changed. Try again.',
  'error.no-memory': 'The server is out of memory. Try again in a moment.',
} as const;
