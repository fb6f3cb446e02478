export const campaignRules = {
  'campaign.rules': '战役规则',
  'campaign.rules.battles': '传奇战棋的战斗如何进行',
  'campaign.rules.goal.title': '目标',
  'campaign.rules.goal':
    '正义方与邪恶方开局各占地图的一侧。只要同时占有 {castles} 座城堡，且其中至少 {taken} 座夺自敌方，即告获胜。通常要打几十场战斗，进度会随时保存。',
  'campaign.rules.turns.title': '轮流进攻',
  'campaign.rules.turns':
    '掷硬币决定谁先进攻。进攻方须隔着边界或黑色桥梁，进攻与己方领地相邻的敌方领地，获胜则领地易主。无论胜负，接下来都由另一方进攻。每场战斗都要重新秘密组建军队。',
  'campaign.rules.skirmish.title': '遭遇战',
  'campaign.rules.skirmish':
    '没有城堡的领地在两块地形板上交战，每方 15 枚棋子：10、9、8、1 各一枚，其余数值各一到两枚，魔法两到三枚。棋子不得重复，且只能有一枚具备远袭或洞察。10、9、8 是你的指挥棋子，三枚全失即告负。',
  'campaign.rules.castle.title': '攻城战',
  'campaign.rules.castle':
    '进攻方带一支没有城堡的完整军队，须在失去 10、9 和全部三枚 8 之前攻下守方的城堡。守卫本土城堡时，守方须使用该城堡和至少七枚属于其种族的棋子，其中一枚须为指挥棋子。守卫夺来的城堡时，则使用一座仍在手中的本土城堡。',
  'campaign.rules.circles.title': '地形法阵',
  'campaign.rules.circles':
    '若领地上有法阵，守方在看到地形板之前指定一种地形。该场战斗中，这种地形的每一格都视为法阵的地形。',
  'campaign.rules.bans.title': '禁用',
  'campaign.rules.bans':
    '敌方占有你的一座本土城堡期间，你不能派出该城堡所属种族的棋子。敌方占有你某个国度的全部城堡期间，你不能派出该国度的任何棋子。夺回城堡后，禁用立即解除。',
  'campaign.rules.collections.title': '棋子不全时',
  'campaign.rules.collections':
    '你拥有的任何城堡都可代替缺少的城堡。若某城堡所属种族的棋子不够，就有多少派多少。若完全凑不出合规的军队，则借用最少数量的棋子，对手会得知借了几枚。',
  'campaign.rules.ours.title': '规则出处',
  'campaign.rules.ours':
    '战役由 Logram 设计，发表在 Thunder Point 玩家网站上。原版地图已失传，内置地图由我们绘制。借用棋子、守卫夺来的城堡以及进攻方先走的规则也由我们拟定。Stratego Legends 归其权利人所有。',
};
