// The rules of Stratego Legends, in our own words. A dagger marks our rulings.
export const legendsRules = {
  'legends.rules.goal.open': 'Take the enemy’s Castle: any piece that attacks it wins the battle.',
  'legends.rules.goal.skirmish':
    'Destroy or capture the enemy’s three Command pieces: the 10, the 9 and the 8.',
  'legends.rules.goal.castle':
    'The attacker must take the Castle. The defender must destroy or capture the attacker’s Command pieces: every 10, 9 and 8.',
  'legends.rules.goal.stuck': 'A player who cannot move also loses.',
  'legends.rules.beginner': 'New to the game? A skirmish has half the pieces and half the board.',
  'legends.rules.skirmish': 'Rules of the skirmish',

  'legends.rules.armies': 'Armies',
  'legends.rules.sides': 'Good fights Evil, and each side draws on three nations.',
  'legends.rules.army.open':
    'You choose a secret† army of 30: one 10, one 9, three each of 8 down to 2, one 1, five Magic pieces and a Castle. Ready armies are at hand.',
  'legends.rules.army.skirmish':
    'You choose a secret† army of 15 different pieces: one 10, 9, 8 and 1, one or two each of 7 down to 2, and two or three Magic pieces. Only one may have Strike or Vision. A ready army is at hand.',
  'legends.rules.army.castle':
    'You choose a secret† army: one 10, one 9, three each of 8 down to 2, one 1 and five Magic pieces. The defender adds a Castle.',
  'legends.rules.deal':
    'Chance lays the ground and deals your pieces onto your half. You may then swap up to two pairs of them.',
  'legends.rules.key.value':
    'The number is the piece’s base value, the emblem its race and the rim its nation. Tap it for its card.',
  'legends.rules.key.change': 'A badge says how much stronger or weaker it is just now.',
  'legends.rules.key.magic': 'Magic has no value and never attacks. It waits to be attacked.',
  'legends.rules.key.exposed': 'An eye means that the enemy has seen this piece.',
  'legends.rules.key.hidden':
    'You see only the backs of the enemy’s pieces, until they are revealed.',
  'legends.rules.key.moved': 'A dot means that the hidden piece has moved.',

  'legends.rules.ground': 'The ground',
  'legends.rules.terrain':
    'No piece stands on water, and land next to water is shore. Other terrain matters only where a card says so. A square’s sign is in its lower corners.',

  'legends.rules.turn': 'Your turn',
  'legends.rules.step':
    'Move one piece one step forward, back or sideways, or use one Action from its card instead. You may not pass. Moving onto an enemy attacks it. Tap a piece, and the board marks where it can go.',
  'legends.rules.abilities':
    'An Ability is free: use as many as you like before you move.† Powers that need more than a move have a button under the question. On a card, “adjacent” includes the diagonals.',

  'legends.rules.fight':
    'In a fight both pieces are revealed. The stronger one wins, and equals both die. Strength is the base value plus whatever the defender’s square, the curse and abilities add. A piece whose strength falls to 0 dies.',
  'legends.rules.window':
    'Before a fight is decided, pieces beside it may tip it with abilities. The attacker is asked first,† and the players take turns until both pass.',
  'legends.rules.magic':
    'Magic always dies when it is attacked, and casts its Spell, which usually kills the attacker too. A piece with Dispel is safe from that.',

  'legends.rules.curses': 'Death curses',
  'legends.rules.curse':
    'A piece with a Death curse does not go to the graveyard when it dies. It becomes the active curse, which works on both sides until the next one replaces it. Two that die together both go to the graveyard.',

  'legends.rules.knowing':
    'A piece is revealed when it fights, uses an Action or an Ability, or dies; a plain step reveals nothing. On a real table it then turns away again.† The page remembers it for you, unless you turn on memory mode in the settings. The graveyards are open to both players.',

  'legends.rules.fine': 'Fine points',
  'legends.rules.repetition':
    'A piece that went to a square and back on your last two turns may not go there again on this one.†',
  'legends.rules.order':
    'Powers come before strength, in this order: Mimic, Guess, Convert, Slayer, Ward.† A spell or action finishes before the curse changes.† A Castle is safe only from Strike and Surround.†',
  'legends.rules.noLimit': 'any number of',
  'legends.rules.limits':
    'A battle may last {turns} turns in all, and {quiet} in a row with no piece lost.†',
  'legends.rules.limit.open': 'After that it is drawn.',
  'legends.rules.limit.skirmish':
    'After that the higher total of base values on the board wins. A tie goes to the defender, who in a single skirmish is the player who moved second.†',
  'legends.rules.limit.castle': 'After that the defender wins.',

  'legends.rules.roster': 'Every piece',
  'legends.rules.browse': 'Browse all {count} cards',
  'legends.rules.campaign': 'Skirmishes and castle battles can be joined into a war on a map.',
  'legends.rules.toCampaign': 'The campaign',
  'legends.rules.credits':
    'Stratego Legends: The Shattered Lands was published by Avalon Hill (Hasbro) in 1999. The names of the game and its pieces belong to their owners, who neither sponsor nor endorse Redoubt. The emblems, the wording of the cards and many names of powers are our own. The facts come from the rulebook and Jacob Hilton’s transcription of the piece charts. Skirmishes and castle battles are from a campaign designed by Logram.',
} as const;
