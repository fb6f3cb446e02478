export const company = {
  'presence.here': 'Connected',
  'presence.away': 'Not connected',
  'presence.left': '{side} has left.',
  'presence.grace': 'You can carry on without them in {time}.',
  'presence.mayWait': 'You can wait, or:',
  'presence.claim': 'Claim the win',
  'presence.putOut': 'Put them out',
  'presence.seatBot': 'Seat the computer',
  'presence.replaced': 'The computer took your seat while you were away.',
  'presence.takeSeat': 'Take my seat',

  'talk.title': 'Table talk',
  'talk.public': 'Everyone at the table reads this, spectators too. Only players can write.',
  'talk.message': 'Message',
  'talk.send': 'Send',
  'talk.mute': 'Mute {name}',
  'talk.speaker': '{name} ({side})',
  'talk.nickname': 'Your nickname',
  'talk.optional': 'Optional',

  'takeback.ask': 'Take back a move',
  'takeback.ours': 'You asked to take back a move.',
  'takeback.theirs': {
    one: '{side} asks to take back a move.',
    other: '{side} ask to take back a move.',
  },

  'settings.sound': 'Sound',

  'error.bot-in-seat': 'The computer has your seat. Take it back first.',
  'error.too-fast': 'Wait a few seconds before saying more.',
  'error.something-learned': 'Only plain steps that revealed nothing can be taken back.',
  'error.nothing-to-take-back': 'You have no move to take back.',
} as const;
