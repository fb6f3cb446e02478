export const reasons = {
  'why.missed-win': '{better} would have won outright on {square}.',
  'why.missed-try': '{better} had a {odds} chance of winning outright on {square}.',
  'why.lost-at-once': 'This let the game be lost at once. {better} would have fought on.',
  'why.doomed-attack': 'The {enemy} on {square} was already known, and beats the {own}.',
  'why.hopeless-attack':
    'From what had been seen, whatever stood on {square} was sure to beat the {own}.',
  'why.risky-attack':
    'The {own} had a {odds} chance of losing the fight on {square}: too much risk for the gain.',
  'why.poor-trade': 'Giving up the {own} for the {enemy} on {square} suited the other side.',
  'why.weak-defence':
    'The enemy on {square} was closing in on the piece that must not be lost. {better} holds out better.',
  'why.walked-into':
    'The {own} stepped within reach of a known {enemy}, and was taken on {square}.',
  'why.left-hanging':
    'The {own} on {square} was left within reach of a known {enemy}, which took it.',
  'why.left-exposed':
    'The {own} on {square} was left within reach of an unknown piece, and fell to it: it was the {enemy}.',
  'why.open-threat': 'After this move, a known {enemy} could take the {own} on {square}.',
  'why.hidden-threat':
    'After this move, an unknown piece could attack the {own} on {square}, with a {odds} chance of beating it.',
  'why.missed-capture': 'With {better}, the {own} could have taken the known {enemy}.',
  'why.missed-attack':
    'With {better}, the {own} had a {odds} chance of winning the fight on {square}.',
  'why.missed-trade': '{better} would have traded the {own} for the {enemy}, on good terms.',
  'why.position': 'Nothing is won or lost at once, but {better} leaves the pieces better placed.',
  'why.resigned-early':
    'It was too soon to resign. There was still a game to play, starting with {better}.',
  'why.unlucky-attack':
    'The {own} had a {odds} chance of winning the fight on {square}, but it met the {enemy}.',
  'why.ambushed': 'An unknown piece took the {own} on {square}. It turned out to be the {enemy}.',
  'why.lucky-attack':
    'The {own} had only a {odds} chance of winning the fight on {square}, but it met the {enemy}.',
  'why.lucky-find': 'The unknown piece on {square} turned out to be the {enemy}.',
} as const;
