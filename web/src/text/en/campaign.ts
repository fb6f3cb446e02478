// The Legends campaign. Its rules page is in campaignRules.ts.
export const campaign = {
  'campaign.title': 'Legends campaign',
  'campaign.summary':
    'Conquer the Shattered Lands, one Stratego Legends battle at a time. Designed by Logram, on a map of ours.',
  'campaign.summary.keeper':
    'A Stratego Legends campaign. You fight its battles with a real set, and this page keeps the map.',
  'campaign.mapAndRules': 'Map and rules',
  'campaign.listed': {
    one: '{company} · {count} battle, castles {good}–{evil}',
    other: '{company} · {count} battles, castles {good}–{evil}',
  },

  'campaign.new': 'New campaign',
  'campaign.start': 'Start the campaign',
  'campaign.resume': 'Go on with the campaign',
  'campaign.realSet': 'Real set',
  'campaign.where': 'Battles are fought',
  'campaign.where.page': 'In this page',
  'campaign.where.keeper': 'With a real set',
  'campaign.where.keeper.hint':
    'The page keeps the map and the bans, checks your armies and prints each battle. You enter who won.',
  'campaign.ownMap': 'Use my own map',
  'campaign.ownMap.size': { one: '{count} territory', other: '{count} territories' },
  'campaign.import': 'Import a save',
  'campaign.import.hint': 'The save brings its own map and collections.',
  'campaign.dropFile': 'Do not use this file',
  'campaign.side': 'Side',

  'campaign.collection': 'Collection',
  'campaign.collection.label': 'Pieces to build armies from',
  'campaign.collection.complete': 'Complete set',
  'campaign.collection.complete.hint': 'One of every piece, and every tile.',
  'campaign.collection.unlimited': 'Unlimited',
  'campaign.collection.unlimited.hint': 'Any number of copies of every piece.',
  'campaign.collection.listed': 'My own set',
  'campaign.collection.listed.hint':
    'Only what you tick. A side that cannot make a legal army borrows what it lacks. Each player can change theirs later.',
  'campaign.collection.count': 'Pieces: {good} Good, {evil} Evil. Tiles: {tiles}.',
  'campaign.collection.edit': 'Tick pieces',
  'campaign.collection.done': 'Done',
  'campaign.collection.save': 'Use this collection',

  'campaign.map': 'Map',
  'campaign.mapOf': 'Map of {title}',
  'campaign.ourMap': 'Our map',
  'campaign.north': 'N',
  'campaign.divide': 'The Divide',
  'campaign.heldBy': 'Held by {side}',
  'campaign.circle': 'Circle of {terrain}',
  'campaign.key': 'Key to the map',
  'campaign.key.castle': 'Castle',
  'campaign.key.circle': 'Terrain circle',
  'campaign.key.target': 'Target',
  'campaign.role.target': 'can be attacked',
  'campaign.role.battleground': 'under attack',
  'campaign.kind.castle': 'Castle battle',
  'campaign.kind.skirmish': 'Skirmish',

  'campaign.choose': 'Choose where to attack',
  'campaign.chooseFor': '{side}, choose where to attack',
  'campaign.choosing': '{side} is choosing a target',
  'campaign.toss': '{side} won the toss and attacks first.',
  'campaign.lastBattle': 'Battle {number}: {outcome}.',
  'campaign.attacks': '{side} attacks {place}',
  'campaign.defends': '{side} defends {place}',
  'campaign.battleOver': 'The battle is over',
  'campaign.waitingToContinue': 'Waiting for {side} to continue',
  'campaign.stalled': 'The campaign has stopped',
  'campaign.stalled.text':
    'The computer has played both sides for as many battles as it may. Take a side back to go on.',

  'campaign.targetsOf': '{side} can attack',
  'campaign.attack': 'Attack {place}',
  'campaign.outOfReach': 'Out of reach: {side} holds no territory next to it.',
  'campaign.about.skirmish':
    'A short battle of 15 pieces a side. Destroy the enemy’s 10, 9 and 8 to win.',
  'campaign.about.castle': 'A full battle. The attacker must capture the Castle.',
  'campaign.about.home': 'A home of the {nation}. If it falls, {side} can field no {races}.',
  'campaign.about.captured':
    'A home of the {nation}. Until it is retaken, {side} can field no {races}.',
  'campaign.about.circle': 'The defender names a terrain, and all of it counts as {terrain}.',
  'campaign.about.neighbours': 'Next to {places}.',

  'campaign.battleNumber': 'Battle {number}',
  'campaign.battleTitle': 'Battle {number} · {kind}',
  'campaign.attacksWith': '{side} attacks with {count} pieces',
  'campaign.defendsWith': '{side} defends with {count} pieces',
  'campaign.mustering': 'Building',
  'campaign.buildArmy': 'Build army',
  'campaign.buildArmy.label': 'Build army for {side}',
  'campaign.changeArmy': 'Change',
  'campaign.changeArmy.label': 'Change army for {side}',
  'campaign.autoResolve': 'Let the computer fight it for me',
  'campaign.botsFight': 'The computer is playing both sides. Turns so far: {count}.',
  'campaign.toBattle': 'Back to the battle',
  'campaign.watchBattle': 'Watch the battle',
  'campaign.toMap': 'Continue to the map',
  'campaign.continue': 'Continue',
  'campaign.resign': 'Give up battle',
  'campaign.resign.title': 'Give up this battle as {side}?',
  'campaign.resign.text': 'The other side wins it, and the campaign goes on.',

  // "campaign.rule.<code>" for the server's special rules.
  'campaign.specialRules': 'Rules of this battle',
  'campaign.rule.skirmish-board':
    'The board is two tiles end to end, drawn face down and turned at random. Each side has 15 pieces and no Castle.',
  'campaign.rule.castle-board':
    'The board is four tiles, drawn face down and turned at random. The attacker has 29 pieces and no Castle.',
  'campaign.rule.circle':
    'Before the tiles are turned up, {side} names a terrain. It counts as {terrain} for the whole battle. If it is water, those squares are land and start empty, and there is no shore.',
  'campaign.rule.empty-square': '{side} picks one land square of its half to leave empty.',
  'campaign.rule.attacker-first':
    'The armies are dealt at random, and each side may make two exchanges. {side} exchanges first and moves first.',
  'campaign.rule.castle-command':
    'In place of its own power, {piece} may once spend a turn to name 8, 9 or 10. The enemy reveals a piece of that value, an unknown one if there is any.',
  'campaign.rule.skirmish-victory':
    'A side loses when its 10, 9 and 8 are all destroyed or taken, or when it cannot move.',
  'campaign.rule.castle-victory':
    '{side} wins by destroying or taking the Castle, and loses when its 10, 9 and three 8s are all destroyed or taken. A side that cannot move loses.',
  'campaign.rule.tie-break':
    'If both lose at once, the higher total of base values on the board wins. {side} wins a tie.',
  'campaign.rule.short-quota':
    '{side}’s collection is short of this castle’s races, and need field only {count} of them.',
  'campaign.rule.borrowed': {
    one: '{side} borrows {count} piece for this battle.',
    other: '{side} borrows {count} pieces for this battle.',
  },

  'campaign.demands': 'What this army must meet',
  'campaign.demand.castle': 'The Castle is {castle}.',
  'campaign.demand.ownCastle':
    'This castle was captured, so defend it with a Castle you still hold at home: {castle}.',
  'campaign.demand.quota': 'At least {count} of the pieces must be {races}.',
  'campaign.demand.quotaCommand':
    'At least {count} of the pieces must be {races}, with an 8, 9 or 10 among them.',
  'campaign.demand.short': '{demand} That is all that the collection can field.',
  'campaign.demand.noQuota': 'The collection has no {races} to field, so none are required.',
  'campaign.demand.borrow': {
    one: 'The collection is {count} piece short of a legal army, so one may be borrowed.',
    other: 'The collection is {count} pieces short of a legal army, so that many may be borrowed.',
  },
  'campaign.borrowed': 'Lent for this battle',
  'campaign.standIns': 'Stand-ins',
  'campaign.standIn': 'For {piece}, use {standIn}.',
  'campaign.standIn.none': 'For {piece}, no piece is to spare: use any token.',

  'campaign.goal': 'To win, hold {castles} castles at once, {taken} of them taken from the enemy.',
  'campaign.progress.castles': '{have} castles, {need} needed',
  'campaign.progress.taken': '{have} of {need} taken',
  'campaign.bansOf': 'Bans on {side}',
  'campaign.ban.race': 'No {races} until {place} is retaken.',
  'campaign.ban.nation': 'No piece of the {nation} until one of their castles is retaken.',

  'campaign.log': 'Battles',
  'campaign.took': '{side} took {place}',
  'campaign.held': '{side} held {place}',
  'campaign.replay': 'Replay battle {number}',
  'campaign.fought.table': 'Fought with a real set',
  'campaign.fought.played': { one: '{why} · {count} turn', other: '{why} · {count} turns' },
  'campaign.fought.auto': {
    one: '{why} · {count} turn, by the computer',
    other: '{why} · {count} turns, by the computer',
  },
  'campaign.reason.objective-captured': 'The Castle fell',
  'campaign.reason.command-lost': '{loser} lost its command',
  'campaign.reason.tie-break': 'Tie-break',
  'campaign.reason.no-legal-move': '{loser} could not move',
  'campaign.reason.quiet-limit': 'Too long without a loss',
  'campaign.reason.turn-limit': 'Out of turns',
  'campaign.reason.resignation': '{loser} gave up',

  'campaign.won': '{side} wins the campaign',
  'campaign.youWon': 'You won the campaign',
  'campaign.youLost': 'You lost the campaign',
  'campaign.end.title': '{side} rules the land',
  'campaign.end.castles': '{side} holds {castles} castles, {taken} of them taken from the enemy.',
  'campaign.end.battles': {
    one: '{side} won {won} of {count} battle.',
    other: '{side} won {won} of {count} battles.',
  },
  'campaign.end.conceded': '{side} conceded.',

  'campaign.handOver': 'Hand over',
  'campaign.handOver.open': 'Hand over…',
  'campaign.handOver.title': 'Hand over to the computer',
  'campaign.handOver.text':
    'It knows only what your side knows, and builds the army for any battle that it fights. You can take everything back at any time.',
  'campaign.handedOver': 'The computer has {side}’s {duties}.',
  'campaign.takeBack': 'Take back',
  'campaign.duty.battle': 'part in this battle',
  'campaign.duty.battle.label': 'This battle',
  'campaign.duty.targets': 'targets',
  'campaign.duty.targets.label': 'Choosing targets',
  'campaign.duty.armies': 'armies',
  'campaign.duty.armies.label': 'Building armies',
  'campaign.duty.skirmishes': 'skirmishes',
  'campaign.duty.skirmishes.label': 'Every skirmish',
  'campaign.duty.castles': 'castle battles',
  'campaign.duty.castles.label': 'Every castle battle',
  'campaign.duty.all': 'whole campaign',
  'campaign.duty.all.label': 'The whole campaign',

  'campaign.share': 'Watch link',
  'campaign.export': 'Export a save',
  'campaign.export.partial':
    'Army lists are secret, so this save stops before the armies of the battle in hand. An import fights that battle afresh.',
  'campaign.concede': 'Concede…',
  'campaign.concede.title': 'Concede the campaign?',
  'campaign.concede.text': '{side} wins the whole campaign at once. This cannot be undone.',
  'campaign.concede.as': 'Concede as {side}',
  'campaign.seatLink': 'My seat link',
  'campaign.seatLink.text':
    'Open this link on another device to play from there, or keep it in case this browser forgets. Show it to nobody: whoever has it can see your armies and play for you.',
  'campaign.seatLink.dead':
    'That seat link does not work. It may be cut short, or a newer one may have replaced it.',
  'campaign.seatLink.switchTitle': 'Play as {side} in this browser?',
  'campaign.seatLink.switchText':
    'This browser gives up the seat of {side}. Only its own seat link can bring it back.',
  'campaign.seatLink.switch': 'Switch seats',

  'campaign.result': 'When the battle has been fought',
  'campaign.result.won': '{side} won',
  'campaign.undo': 'Undo',
  'campaign.undo.target': 'Undo this attack',
  'campaign.undo.target.title': 'Undo the attack of battle {number}?',
  'campaign.undo.target.text':
    '{side} chooses a target again. Armies built for this one are dropped.',
  'campaign.undo.result': 'Undo the last result',
  'campaign.undo.result.title': 'Undo the result of battle {number}?',
  'campaign.undo.result.text':
    '“{outcome}” is struck out. The map and the bans go back, and you enter the result again.',
  'campaign.sheet': 'Battle sheet',
  'campaign.sheet.print': 'Print',
  'campaign.sheet.lists': 'Army lists to show',
  'campaign.sheet.both': 'Both',
  'campaign.sheet.powers': 'With powers',
  'campaign.sheet.kin': '{race}, {nation}',
  'campaign.sheet.secret': 'This army’s list is kept secret.',
  'campaign.sheet.unbuilt': 'No army has been entered for this side.',
} as const;
