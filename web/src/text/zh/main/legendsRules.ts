export const legendsRules = {
  'legends.rules.goal.open': '攻下敌方城堡：任何棋子进攻到它即赢得战斗。',
  'legends.rules.goal.skirmish': '消灭或夺走敌方的三枚指挥棋子：10、9 和 8。',
  'legends.rules.goal.castle':
    '进攻方须攻下城堡。守方须消灭或夺走进攻方的指挥棋子，即所有的 10、9 和 8。',
  'legends.rules.goal.stuck': '无棋可走的一方也告负。',
  'legends.rules.beginner': '初次接触？遭遇战的棋子和棋盘都只有一半。',
  'legends.rules.skirmish': '遭遇战规则',

  'legends.rules.armies': '军队',
  'legends.rules.sides': '正义对抗邪恶，每方各有三个国度。',
  'legends.rules.army.open':
    '你秘密†挑选 30 枚棋子：10 和 9 各一枚，8 到 2 各三枚，1 一枚，魔法五枚，城堡一座。也有现成军队可用。',
  'legends.rules.army.skirmish':
    '你秘密†挑选 15 枚互不相同的棋子：10、9、8、1 各一枚，7 到 2 各一到两枚，魔法两到三枚。只能有一枚具备远袭或洞察。也有现成军队可用。',
  'legends.rules.army.castle':
    '你秘密†挑选军队：10 和 9 各一枚，8 到 2 各三枚，1 一枚，魔法五枚。守方另加一座城堡。',
  'legends.rules.deal': '地形随机铺设，你的棋子随机摆在己方半场。之后你最多可以对调两对棋子。',
  'legends.rules.key.value': '数字是棋子的基础值，图案是种族，边框是国度。点棋子可查看卡牌。',
  'legends.rules.key.change': '角标表示它此刻增强或减弱了多少。',
  'legends.rules.key.magic': '魔法没有数值，也从不进攻，只等敌人来攻。',
  'legends.rules.key.exposed': '眼睛表示敌方见过这枚棋子。',
  'legends.rules.key.hidden': '敌方棋子亮明之前，你只能看到背面。',
  'legends.rules.key.moved': '圆点表示这枚暗子走动过。',

  'legends.rules.ground': '地形',
  'legends.rules.terrain':
    '棋子不能停在水域，与水域相邻的陆地是岸边。其他地形只在卡牌提到时才起作用。每格的地形标志在下方两角。',

  'legends.rules.turn': '你的回合',
  'legends.rules.step':
    '让一枚棋子向前、后、左、右走一步，或改为使用其卡牌上的一项行动。不能不走。走到敌子所在的格子即为进攻。点一枚棋子，棋盘会标出它能去的位置。',
  'legends.rules.abilities':
    '技能不占行动：走棋之前想用多少都可以。†不能只靠走子完成的能力，在提问下方有按钮。卡牌上的“相邻”包括斜向。',

  'legends.rules.fight':
    '交战时双方棋子都亮明。战力高者获胜，相同则同归于尽。战力等于基础值加上防守方所在格、诅咒和技能带来的增减。战力降到 0 的棋子死亡。',
  'legends.rules.window':
    '交战分出胜负之前，旁边的棋子可以用技能左右战局。先问进攻方，†双方轮流，直到都选择跳过。',
  'legends.rules.magic':
    '魔法被进攻时必定死亡，并施放法术，通常会连带杀死进攻者。具备驱散的棋子不受此影响。',

  'legends.rules.curses': '死亡诅咒',
  'legends.rules.curse':
    '带有死亡诅咒的棋子死后不进墓地，而是成为当前诅咒，对双方都生效，直到被下一个诅咒取代。两枚同时死亡则都进墓地。',

  'legends.rules.knowing':
    '棋子在交战、使用行动或技能、或死亡时亮明；普通走一步不会暴露。实体棋中它随后会转回去。†本页会替你记住，除非你在设置中开启记忆模式。墓地对双方公开。',

  'legends.rules.fine': '细则',
  'legends.rules.repetition': '若一枚棋子在你前两个回合去了某格又返回，本回合不能再去该格。†',
  'legends.rules.order':
    '能力先于战力结算，顺序为：附身、猜名、策反、必杀、克制。†法术或行动结算完毕后诅咒才更替。†城堡只对远袭和包围免疫。†',
  'legends.rules.noLimit': '任意多',
  'legends.rules.limits': '一场战斗总共最多 {turns} 回合，连续没有伤亡最多 {quiet} 回合。†',
  'legends.rules.limit.open': '超过即判和。',
  'legends.rules.limit.skirmish':
    '超过后，棋盘上基础值总和较高者获胜。相同则守方获胜；单场遭遇战中，后走的一方算守方。†',
  'legends.rules.limit.castle': '超过则守方获胜。',

  'legends.rules.roster': '全部棋子',
  'legends.rules.browse': '浏览全部 {count} 张卡牌',
  'legends.rules.campaign': '遭遇战和攻城战可以在地图上连成一场战争。',
  'legends.rules.toCampaign': '战役',
  'legends.rules.credits':
    '《Stratego Legends: The Shattered Lands》由 Avalon Hill（Hasbro）于 1999 年出版。游戏及其棋子的名称归权利人所有，他们并未赞助或认可 Redoubt。图案、卡牌措辞和许多能力名称由我们创作，中文译名并非官方译名。数据来自规则书和 Jacob Hilton 整理的棋子表。遭遇战和攻城战出自 Logram 设计的战役。',
};
