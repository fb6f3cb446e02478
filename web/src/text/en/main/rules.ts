// A sentence that ends in † is our ruling, not a published rule.
export const rules = {
  'rules.reconstruction':
    'Parts of this game are our reconstruction or our own invention, and not published rules.',
  'rules.ourRuling': '† Our ruling, where the published rules are silent or disagree.',
  'rules.boardPicture': 'The board at the start of a game',
  'rules.custom':
    'This is a house variant. The page is written from its army, board and options, so ask its maker about finer points, such as limits on distance.',
  'rules.names':
    'Game names belong to their owners, who have no connection with Redoubt. The pictures and the wording are ours.',
  'rules.credit.stratego': 'Stratego descends from L’Attaque, which Hermance Edan devised in 1909.',
  'rules.credit.generals':
    'Sofronio H. Pasola Jr. invented the Game of the Generals in the Philippines in 1970.',
  'rules.credit.luzhanqi': 'Land Battle Chess (陆战棋, also 军棋) comes from China.',

  'rules.goal': 'The goal',
  'rules.teams': '{first} play against {second}.',
  'rules.goal.two': 'Capture the enemy {objective}, and keep yours safe.',
  'rules.goal.teams': 'Capture the {objective} of each of your two enemies.',
  'rules.goal.solo':
    'Capture a player’s {objective} and that player is out. The last one left wins.',
  'rules.goal.none': 'Leave the enemy with no move to make.',
  'rules.goal.meet': 'Or bring your {objective} next to your partner’s: that wins too.',
  'rules.goal.arrive': 'Or walk your own {objective} to the far row: it wins on arriving.',
  'rules.goal.adjacent':
    'Or walk your own {objective} to the far row. With no enemy next to it, it wins at once. Otherwise it must last one more turn, and the enemy is not warned.',
  'rules.goal.survive':
    'Or walk your own {objective} to the far row, where it must last one more turn. The enemy is not warned.',

  'rules.start': 'Setting up',
  'rules.start.secret':
    'Each player secretly arranges {count} pieces at their own end of the board.',
  'rules.start.gaps': {
    one: 'One square there stays empty; you choose which.',
    other: '{count} squares there stay empty; you choose which.',
  },
  'rules.start.reserve': {
    one: 'One more waits in reserve.',
    other: '{count} more wait in reserve.',
  },
  'rules.start.faceDown':
    'Both armies, of {count} pieces each, are shuffled and laid face down. Nobody knows a piece’s rank or colour.',
  'rules.start.dealt':
    'Both armies, of {count} pieces each, are shuffled over the board with only their colours showing. †',
  'rules.option.colour_by.first-flip':
    'The first player takes the colour of the first piece turned up.',
  'rules.option.colour_by.two-in-a-row':
    'Both only turn pieces up, until one finds the same colour on two turns running and takes it.',
  'rules.first': '{side} moves first.',
  'rules.order': 'The order of turns is {order}.',

  'rules.ground': 'The board',
  'rules.terrain': 'a square of {name}',
  'rules.terrain.lake': 'a lake',
  'rules.terrain.stockade': 'a stockade',
  'rules.terrain.camp': 'a camp (the ovals)',
  'rules.terrain.headquarters': 'a headquarters (the stars)',
  'rules.ground.solid': 'No piece may enter {terrain}.',
  'rules.ground.safe': 'A piece in {terrain} is safe from an ordinary attack.',
  'rules.ground.locks': 'A piece in {terrain} never moves again.',
  'rules.ground.roads': 'Pieces stand on the stations and travel along the lines between them.',
  'rules.ground.rails': 'Thin lines are roads, and striped lines are railways.',
  'rules.ground.sea': 'Ships keep to the sea. Soldiers and guns keep to the land and the bridges.',

  'rules.moving': 'Moving',
  'rules.turn': 'On your turn, move one piece. You may not pass.',
  'rules.flip':
    'Instead of moving, you may turn any face-down piece up. Face-down pieces block the way.',
  'rules.deploy':
    'Instead of moving, you may put a piece from your reserve on an empty square of your camp. †',
  'rules.allies': 'Your partner’s pieces block yours, and cannot be attacked.',
  'rules.stuck':
    'Any piece of yours that has not been shown can be ordered to move. If it is one that never moves, it stays and your turn is spent. †',
  'rules.option.two_squares':
    'Two-squares rule: a piece may move between the same two squares for only {count} turns running.',
  'rules.option.more_squares.on':
    'More-squares rule: while you chase pieces that keep fleeing, you may not repeat a position of that chase.',
  'rules.rescue':
    'Rescue: a piece other than a Scout that reaches the enemy’s back row may bring one of your captured pieces back to your half. You have {count} rescues a game, each with a different piece. A Bomb can come back only in Lightning. †',
  'rules.game.sea-land-air.moving':
    'Aircraft can attack into a camp, but never fly to a city. A Missile flies only to attack, and never at a city or an airfield.',

  'move.everyone': 'Every piece that moves',
  'move.allBut': 'All that move, except the {ranks}',
  'move.step': 'One square forward, back or sideways, never diagonally.',
  'move.step-camps': 'One step along any line. A piece in a camp cannot be attacked.',
  'move.points.step': 'One step along any line.',
  'move.slide': 'Any distance in a straight line over empty squares.',
  'move.slide.limited': {
    one: 'One square in any straight line.',
    other: 'Up to {count} squares in a straight line, over empty ones.',
  },
  'move.points.slide':
    'Any distance in a straight line, on road or rail, but never through a camp.',
  'move.two-steps': 'Two steps in one turn, straight or round a corner, through an empty square.',
  'move.fire.limited': {
    one: 'Fires at an enemy on the next square.',
    other:
      'Fires at an enemy exactly {count} squares away in a straight line, over empty ground or water.',
  },
  'move.rail': 'Along one railway line while the track is clear, without turning a corner.',
  'move.rail.limited': {
    one: 'One step along a railway.',
    other: 'Up to {count} steps along one railway line, while the track is clear.',
  },
  'move.luzhanqi-4.rail':
    'Along one railway line while the track is clear. It may follow a curve, but not turn a corner.',
  'move.rail-turning': 'Any distance along clear railway, turning as many corners as it likes.',
  'move.rail-turning.limited': {
    one: 'One step along a railway.',
    other: 'Up to {count} steps along clear railway, turning as it likes.',
  },
  'move.fly': 'Flies any distance in a straight line, over anything.',
  'move.fly.limited': {
    one: 'Flies one square forward, back or sideways.',
    other: 'Flies up to {count} squares in a straight line, over anything.',
  },
  'move.mayAttack': 'It may end in an attack.',
  'move.noAttack': 'This move cannot attack.',
  'move.attackOnly': 'This move must be an attack.',
  'move.shell': 'Shells a neighbour across the shore, and stays where it is.',

  'rules.fighting': 'Fighting',
  'rules.attack':
    'Move onto an enemy piece to attack it. The loser is removed, and an attacker that wins takes its place.',
  'rules.option.blind_attack.on':
    'You may attack a face-down piece, which is turned up. If it is your own, both stay and your turn is spent. †',
  'rules.option.blind_attack.off': 'A face-down piece cannot be attacked.',
  'rules.option.losing_attacks.off': 'You may not attack a face-up piece that would beat you.',
  'rules.table': 'Every fight in one table',
  'rules.tableKey': 'Rows attack columns: {key}.',
  'rules.outcome.win': 'attacker wins',
  'rules.outcome.loss': 'attacker loses',
  'rules.outcome.both': 'both are removed',
  'rules.outcome.repelled': 'nothing happens',
  'rules.outcome.friendly': 'nothing happens',
  'rules.outcome.scouted': 'attacker learns the rank',

  'rules.knowing': 'What you can see',
  'rules.know.all': 'Once play starts, every rank is in view for the whole game.',
  'rules.know.faceDown': 'Both players see the same: a piece that has been turned up stays up.',
  'rules.know.own': 'You see your own ranks, and only the backs of other pieces.',
  'rules.know.allies':
    'You see your own ranks and your partner’s, and only the backs of enemy pieces.',
  'rules.know.none': 'You see no ranks, not even your own. †',
  'rules.know.both': 'A fight shows both ranks.',
  'rules.know.attacker':
    'A fight shows the attacker’s rank and who won. The defender stays unnamed, unless a Scout attacked it. †',
  'rules.know.neither':
    'A fight tells only who won: neither rank is named, even when a piece is removed.',
  'rules.know.aids': 'Redoubt remembers what you have seen, and marks it on the pieces:',
  'rules.know.memory': 'Nothing is remembered for you.',
  'legend.moved': 'A dot: this piece has moved.',
  'legend.atLeast':
    'What you have seen makes this piece {rank} or stronger. An arrow down means that rank or weaker.',
  'legend.guess': 'Your own guess, which nobody else sees. Tap an enemy piece to make one.',
  'legend.exposed': 'An eye: the enemy knows this piece of yours.',

  'rules.ending': 'Other ways that a game ends',
  'rules.end.stuck': 'A player who cannot move loses.',
  'rules.end.together':
    'A player who loses the {objective} plays on. A player who cannot move loses, and so does their partner. †',
  'rules.end.solo': 'A player who cannot move is out too, and their pieces leave the board. †',
  'rules.end.teams':
    'A player who loses the {objective}, cannot move or resigns is out, and their pieces leave the board. A team loses when both are out.',
  'rules.end.quiet':
    'After {count} turns in a row with no piece removed, counting every player’s, the game is drawn. †',
  'rules.end.quietLoses':
    'After {count} turns in a row with no piece removed, counting every player’s, whoever made the last one loses.',
  'rules.end.flipResets': 'Turning a piece up starts that count again.',
  'rules.option.ply_limit': 'A game that reaches {count} turns is drawn. †',
  'rules.end.slowOpening':
    'If the first {count} turns, counting both sides’, hold no fight, the side with more pieces in the enemy’s half wins. †',
  'rules.end.pursuit':
    'If one piece flees from the same pursuer {count} times running, the game is drawn. †',
  'rules.end.shuttle': 'If it flees between the same two squares, {count} times are enough. †',
  'rules.end.agreed': 'You may also resign, or agree a draw.',

  'rules.relatives': 'Two sets of rules',
  'rules.sets.both':
    'Luzhanqi is the game as it is played in China today. Land Battle Chess follows an older description in English, taken at its word. The board and the pieces are the same.',
  'rules.sets.luzhanqi':
    'In Luzhanqi a piece in a headquarters never moves again, and losing your Commander shows your Flag. Land Battle Chess has neither rule.',
  'rules.sets.landBattle':
    'In Land Battle Chess the Flag cannot be taken until all its Landmines are gone, and Bombs slide along roads as well as railways.',
  'rules.sets.platoon': 'There, too, a Platoon Leader beats a Bomb, whichever of them attacks. †',

  'rules.changed': 'Changed for this game',
  'rules.setting': '{label}: {value} (usually {usual})',

  'rules.count': '×{count}',
  'rules.ladder': 'Strongest first: in a fight, the higher rank wins.',
  'rules.tie.both': 'Equal ranks are both removed.',
  'rules.tie.win': 'Between equal ranks, the attacker wins.',
  'rules.tie.loss': 'Between equal ranks, the defender wins.',
  'rules.tie.repelled': 'Equal ranks both stay where they are.',

  'fate.always': 'It {fates}.',
  'fate.attacking': 'Attacking, it {fates}.',
  'fate.defending': 'Attacked, it {fates}.',
  'fate.separator': '; it ',
  'fate.named': 'the {ranks}',
  'fate.any': 'any piece',
  'fate.anyOther': 'any other piece',
  'fate.beats': 'beats {ranks}',
  'fate.loses': 'loses to {ranks}',
  'fate.trades': 'is removed together with {ranks}',
  'fate.blocked': 'cannot harm {ranks}',
  'fate.blocks': 'is not harmed by {ranks}',
  'fate.scouts': 'only learns the rank of {ranks}',
  'fate.scouted': 'is only identified by {ranks}',

  'power.fixed': 'It never moves.',
  'power.peaceful': 'It moves, but never attacks.',
  'power.guarded': 'It cannot be taken while its side has a {ranks} left.',
  'power.takers': 'Only the {ranks} may take it.',
  'power.weakestTakes': 'Only the weakest rank that the attacking side still has may take it.',
  'power.runs': 'It wins the game by reaching the far row.',
  'power.fires': 'After firing it goes back to the reserve.',
  'power.spots':
    'After a step, or instead of one, it may name the enemy piece straight ahead. If right, that piece is removed.',
  'power.intercepts':
    'It shoots down any {ranks} that flies to it or next to it, diagonals included.',
  'power.showsObjective': 'When it falls, its side’s {objective} is shown.',
} as const;
