export const campaignRules = {
  'campaign.rules': 'Rules of the campaign',
  'campaign.rules.battles': 'How a Stratego Legends battle is fought',
  'campaign.rules.goal.title': 'The aim',
  'campaign.rules.goal':
    'Good and Evil each start with their own side of the map. You win as soon as you hold {castles} castles, at least {taken} of them taken from the enemy. Expect a few dozen battles; everything is saved as you go.',
  'campaign.rules.turns.title': 'Taking turns',
  'campaign.rules.turns':
    'A coin toss picks the first attacker, who must attack an enemy territory next to one of their own, across a border or a black bridge. If the attacker wins, it changes hands. Then the other side attacks, whoever won. Armies are built afresh and in secret for each battle.',
  'campaign.rules.skirmish.title': 'Skirmishes',
  'campaign.rules.skirmish':
    'A territory without a castle is fought on two tiles with 15 pieces a side: one each of 10, 9, 8 and 1, one or two of every other value, and two or three Magic. No piece may appear twice, and only one may have a strike or vision. The 10, 9 and 8 are your Command pieces: lose all three and you lose.',
  'campaign.rules.castle.title': 'Castle battles',
  'campaign.rules.castle':
    'The attacker brings a full army without a Castle, and must capture the defender’s before losing the 10, the 9 and all three 8s. At a home castle the defender uses that Castle and at least seven pieces of its races, one of them a Command piece. At a captured castle they use a home Castle that they still hold.',
  'campaign.rules.circles.title': 'Terrain circles',
  'campaign.rules.circles':
    'Where a territory has a circle, its defender names a terrain before the tiles are seen. For that battle, every square of it counts as the circle’s terrain.',
  'campaign.rules.bans.title': 'Bans',
  'campaign.rules.bans':
    'While the enemy holds one of your home castles, you may field no piece of its races. While they hold every castle of one of your nations, you may field nothing of that nation. Retaking a castle lifts its bans at once.',
  'campaign.rules.collections.title': 'Incomplete sets',
  'campaign.rules.collections':
    'Any Castle you own can stand in for one you lack. If you have too few of a castle’s races, you field all you can. If you cannot make a legal army at all, you borrow the fewest pieces that will do, and your opponent is told how many.',
  'campaign.rules.ours.title': 'Whose rules these are',
  'campaign.rules.ours':
    'Logram designed the campaign and published it on the Thunder Point fan site. The original map is lost, so the built-in one is ours. So are borrowing, the defence of a captured castle, and the attacker’s first move. Stratego Legends belongs to its owners.',
} as const;
