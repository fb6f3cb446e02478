// Games, ranks and options, which the program names in English.
export const servedGames = {
  'served.Stratego': '西洋陆军棋',
  'served.The classic game: 40 pieces a side, and a Flag to find.':
    '经典玩法：每方 40 枚棋子，找出敌方军旗。',
  'served.Barrage': '弹幕战',
  'served.Eight pieces a side on the full board: fast, and full of bluff.':
    '每方八枚棋子，使用完整棋盘：节奏快，虚实难辨。',
  'served.Duel': '决斗',
  'served.Ten pieces a side on the full board.': '每方十枚棋子，使用完整棋盘。',
  'served.Thirty': '三十子',
  'served.The travel game: 30 pieces a side on a shorter board.':
    '旅行版：每方 30 枚棋子，棋盘较短。',
  "served.L'Attaque": "进攻棋（L'Attaque）",
  "served.Hermance Edan's game of 1909: 36 pieces a side, and three lakes.":
    'Hermance Edan 1909 年的设计：每方 36 枚棋子，三片湖泊。',
  'served.Sci-Fi': '科幻版',
  'served.Thirty pieces a side, with Spotters that remove a piece by naming it.':
    '每方三十枚棋子，观察员猜中军阶即可消灭敌子。',
  'served.Lightning': '闪电战',
  'served.Twenty pieces a side; attackers win ties, Captains stride, and pieces are rescued.':
    '每方二十枚棋子；同级进攻方胜，上尉可走两步，还能营救棋子。',
  'served.Quick Arena': '快速竞技场',
  'served.Ten pieces a side on a small board.': '每方十枚棋子，使用小棋盘。',
  'served.Small': '小型',
  'served.Our own shorter game: 24 pieces a side on eight rows.':
    '我们自拟的短局：每方 24 枚棋子，棋盘八行。',
  'served.Mini': '迷你',
  'served.Our own five-minute game: 12 pieces a side on six rows.':
    '我们自拟的五分钟快棋：每方 12 枚棋子，棋盘六行。',
  'served.Ultimate': '终极版',
  'served.Four players in two alliances, with Cannons, reserves and Flags that move.':
    '四人分两个联盟，有加农炮、预备队和能走的军旗。',
  'served.Ultimate, free-for-all': '终极版·混战',
  'served.Our own form of the four-player game, with each against all.':
    '我们自拟的四人玩法，各自为战。',
  'served.Micro': '微型',
  'served.A research board: three pieces a side on 4 by 3 squares.':
    '研究用棋盘：4×3 格，每方三枚棋子。',
  'served.Tiny': '袖珍',
  'served.A research board: four pieces a side on 4 by 4 squares.':
    '研究用棋盘：4×4 格，每方四枚棋子。',
  'served.Fives': '五五棋',
  'served.A research board: five pieces a side on 5 by 5 squares.':
    '研究用棋盘：5×5 格，每方五枚棋子。',
  'served.Medium': '中型',
  'served.A research board: six pieces a side on 6 by 6 squares.':
    '研究用棋盘：6×6 格，每方六枚棋子。',
  'served.Octa-Barrage': '八路弹幕战',
  'served.A research board: Barrage on 8 by 8 squares.': '研究用棋盘：8×8 格的弹幕战。',
  'served.Standard 2': '标准 2',
  'served.A research board: four pieces a side on 15 by 15 squares.':
    '研究用棋盘：15×15 格，每方四枚棋子。',
  'served.Game of the Generals': '菲律宾将军棋',
  'served.Salpakan: 21 pieces a side, fights that name no rank, and a Flag that runs.':
    '又名 Salpakan：每方 21 枚棋子，交战不亮军阶，军旗能走。',
  'served.Luzhanqi': '军棋',
  'served.Land Battle Chess as it is played today: railways, camps, and fights that name no rank.':
    '当今通行的两国暗棋：有铁路和行营，交战不亮军阶。',
  'served.Luzhanqi, Open': '军棋·明棋',
  'served.Armies are set up in secret, then played face up.': '秘密布阵，然后亮明对弈。',
  'served.Luzhanqi, Reveal': '军棋·翻棋',
  'served.All the pieces start shuffled and face down; each turn flips one or moves one.':
    '所有棋子洗匀后背面朝上；每回合翻一枚或走一枚。',
  'served.Luzhanqi, Reconceal': '军棋·记忆棋',
  "served.The game of memory under today's rules.": '按当今规则进行的记忆玩法。',
  'served.Luzhanqi for four': '四国军棋',
  'served.Two teams of two on the cross-shaped board.': '两两对家，在十字形棋盘上对弈。',
  'served.Land Battle Chess': '陆战棋（旧规则）',
  'served.An older account of the game: Bombs slide, and the Flag falls only after the mines.':
    '较早记载的下法：炸弹可直行，挖光地雷才能扛旗。',
  'served.Land Battle Chess, Open': '陆战棋（旧规则）·明棋',
  'served.Land Battle Chess, Reveal': '陆战棋（旧规则）·翻棋',
  'served.All the pieces start shuffled and face down, and may be attacked blind.':
    '所有棋子洗匀后背面朝上，可以盲攻暗子。',
  'served.Land Battle Chess, Reconceal': '陆战棋（旧规则）·记忆棋',
  'served.A game of memory: pieces are dealt at random, and show themselves only in a fight.':
    '记忆玩法：棋子随机摆放，只在交战时亮明。',
  'served.Sea-Land-Air Battle Chess': '海陆空战棋',
  'served.Our reconstruction of the game with ships, guns and aircraft: 37 pieces a side.':
    '我们复原的玩法，有舰船、火炮和飞机：每方 37 枚棋子。',
  'served.Stratego Legends': '传奇战棋',
  'served.Choose an army from 204 pieces with powers of their own, and fight over changing ground.':
    '从 204 枚各具能力的棋子中挑选军队，在多变的地形上作战。',
  'served.Legends Skirmish': '传奇遭遇战',
  "served.Fifteen pieces a side on half the board: destroy the enemy's 10, 9 and 8.":
    '每方十五枚棋子，使用半个棋盘：消灭敌方的 10、9、8。',

  'served.Marshal': '元帅',
  'served.General': '将军',
  'served.Colonel': '上校',
  'served.Major': '少校',
  'served.Captain': '上尉',
  'served.Lieutenant': '中尉',
  'served.Sergeant': '中士',
  'served.Miner': '工兵',
  'served.Scout': '侦察兵',
  'served.Spy': '间谍',
  'served.Bomb': '炸弹',
  'served.Flag': '军旗',
  'served.Commander-in-Chief': '总司令',
  'served.Brigadier General': '准将',
  'served.Commandant': '指挥官',
  'served.Sapper': '工兵',
  'served.Mine': '地雷',
  'served.Spotter': '观察员',
  'served.Cannon': '加农炮',
  'served.Five-star General': '五星上将',
  'served.Four-star General': '四星上将',
  'served.Three-star General': '三星中将',
  'served.Two-star General': '二星少将',
  'served.One-star General': '一星准将',
  'served.Lieutenant Colonel': '中校',
  'served.First Lieutenant': '中尉',
  'served.Second Lieutenant': '少尉',
  'served.Private': '士兵',
  'served.Commander': '司令',
  'served.Corps Leader': '军长',
  'served.Division Leader': '师长',
  'served.Brigade Leader': '旅长',
  'served.Regiment Leader': '团长',
  'served.Battalion Leader': '营长',
  'served.Company Leader': '连长',
  'served.Platoon Leader': '排长',
  'served.Engineer': '工兵',
  'served.Landmine': '地雷',
  'served.Battleship': '主力舰',
  'served.Cruiser': '巡洋舰',
  'served.Gunboat': '炮舰',
  'served.Destroyer': '驱逐舰',
  'served.Submarine': '潜艇',
  'served.Artillery': '大炮',
  'served.Anti-aircraft Gun': '高射炮',
  'served.Missile': '导弹',
  'served.Fighter': '战斗机',
  'served.Scout Plane': '侦察机',

  'served.Moves in a row that a piece may make back and forth (0 for no limit)':
    '一枚棋子可连续来回的步数（0 为不限）',
  'served.A chasing side may not repeat a position': '追子方不得重复局面',
  'served.Moves without an attack before a draw (0 for no limit)': '多少步无进攻判和（0 为不限）',
  'served.Moves in all before a draw (0 for no limit)': '总共多少步判和（0 为不限）',
  'served.Show what is known about hidden pieces': '显示暗子的已知信息',
  'served.Scouts may move and attack in one turn': '侦察兵可在同一回合移动并进攻',
  'served.The attacker wins between equal ranks': '同级交战进攻方胜',
  'served.A Bomb is removed with its victim': '炸弹与被炸的棋子一同移除',
  'served.Defenders are not named, except to a Scout': '防守方不亮军阶，遇侦察兵除外',
  'served.A piece on the far row may rescue a captured one, twice a game':
    '到达底线的棋子可营救被俘棋子，每局两次',
  'served.Moves without a challenge before a draw (0 for no limit)': '多少步无交战判和（0 为不限）',
  'served.Play without an arbiter: both pieces are shown in a challenge':
    '不设裁判：交战时双方都亮明',
  'served.When a Flag on the far row wins': '军旗到达底线后何时获胜',
  'served.Tournament rules: a slow opening and a perpetual pursuit end the game':
    '比赛规则：消极开局和长捉会终止对局',
  'served.Moves without a capture before a draw (0 for no limit)': '多少步不吃子判和（0 为不限）',
  'served.Whoever makes the last of those moves loses instead': '改为走最后一步者判负',
  'served.A piece in a headquarters never moves again': '进入大本营的棋子不能再移动',
  "served.A side's Flag is shown when its Commander falls": '司令阵亡后亮军旗',
  'served.A Flag cannot be taken while its side has a Landmine': '挖光地雷才能扛军旗',
  'served.Bombs slide any distance in a straight line, on roads too':
    '炸弹可直行任意距离，公路上也可以',
  'served.When a Platoon Leader survives a Bomb': '排长何时碰炸弹不死',
  'served.A Landmine stays after it removes a piece': '地雷炸掉棋子后仍保留',
  'served.The middle crossing is a': '中路通道是',
  'served.Who may take the Flag': '谁可以扛军旗',
  'served.Both ranks are announced in a fight': '交战时宣布双方军阶',
  'served.Face-down pieces may be attacked': '可以进攻暗子',
  'served.A piece may attack one that beats it': '可以用小子碰大子',
  'served.How the colours are settled': '如何确定颜色',
  'served.Players see their own ranks': '玩家可看到自己的军阶',
  'served.Whose ranks a player sees': '玩家可看到谁的军阶',
  'served.Who moves first': '谁先走',
  'served.Play face up once both armies are set up': '双方摆好后亮明对弈',
  'served.Turns with no piece lost before the battle is stopped (0 for no limit)':
    '多少回合无伤亡即终止战斗（0 为不限）',
  'served.Turns in all before the battle is stopped (0 for no limit)':
    '总共多少回合即终止战斗（0 为不限）',
};
