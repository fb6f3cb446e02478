// For the keyboard and for screen readers.
export const access = {
  'spoken.sentence': '{text}.',
  'spoken.attackFrom': 'Attack from {from}.',
  'spoken.selected': 'Picked up: {piece}.',
  'spoken.targets': 'It can go to {squares}.',
  'spoken.manyTargets': 'It can go to {count} squares.',
  'spoken.noTargets': 'It has no square to go to.',
  'spoken.putDown': 'Put down.',
  'spoken.nothingToChoose': 'There is nothing to choose on the board just now.',
  'spoken.placed': '{piece} is now on {square}.',
  'spoken.start': 'The position at the start.',
  'spoken.lowTime': 'Your time is running out.',
  'spoken.boardKeys':
    'Arrow keys move, and Enter picks up or puts down. N goes to the next piece or marked square. Question mark lists every key.',

  'keys.title': 'Keyboard',
  'keys.lead': 'These keys work on the board. Tab leads from there to the buttons.',
  'keys.arrows': 'Go from square to square',
  'keys.enter': 'Pick a piece up, put it down, or choose a square',
  'keys.next': 'Go to the next piece that can move, or the next marked square',
  'keys.enemy': 'Go to the next piece that is not yours',
  'keys.last': 'Go to the square of the last move',
  'keys.inspect': 'Read about a piece, or note a guess',
  'keys.cancel': 'Put the piece back',
  'keys.repeat': 'Have a screen reader repeat the latest news',
  'keys.backwards': 'With Shift, N and E go the other way.',
  'keys.history': 'Away from the board, ← → Home and End step through the moves.',
} as const;
