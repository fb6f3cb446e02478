export default {
  'guide.title': 'Learn {game}',
  'guide.coach': 'Coach',
  'guide.step': 'Step {step} of {steps}',
  'guide.done': 'Lesson complete',
  'guide.move': 'Move {from} to {to}.',
  'guide.strayed': 'That is legal too, but for now follow the arrow: {from} to {to}.',
  'guide.play': 'Play a real game',
  'guide.rules': 'All the rules',
  'guide.leave': 'Leave the lesson',

  'guide.stratego.step':
    'You are Red, and you win by capturing Blue’s hidden Flag. A piece moves one square forward, back or sideways. Drag your Major, or tap it and then its new square.',
  'guide.stratego.attack':
    'An unknown piece has come to meet you. Move onto it to attack. Both ranks are shown, and the higher one wins. Equals both fall.',
  'guide.stratego.scout':
    'Your Major beat a Captain. A Scout is weak, but runs any distance in a straight line. Spend one to learn what is ahead.',
  'guide.stratego.bomb':
    'A Bomb! It never moves, and destroys any attacker except a Miner. Bombs often guard the Flag, so send your Miner toward it.',
  'guide.stratego.marks':
    'A dot marks each enemy piece that has moved, which is therefore no Bomb and no Flag. Keep your Miner going. No piece may enter the lakes.',
  'guide.stratego.spy':
    'That was the Marshal, the highest rank. But your Spy, who loses every other fight, beats the Marshal if the Spy attacks first. Strike!',
  'guide.stratego.approach':
    'The Marshal is gone. The page remembers every rank that you have seen: the Bomb is still marked. Bring the Miner up to it.',
  'guide.stratego.miner': 'Only a Miner can clear a Bomb and live. Attack it.',
  'guide.stratego.flag':
    'The piece behind the Bomb has never moved. Any piece can capture the Flag, so try it.',
  'guide.stratego.end':
    'You found the Flag. In a real game you first arrange your own army, and you also win if the enemy has no move left. Barrage, with eight pieces, is a quick one to start on.',

  'guide.generals.step':
    'You are White. Capture Black’s Flag, or walk your own to the far row. Every piece moves one square forward, back or sideways. Drag your Colonel, or tap it and then its new square.',
  'guide.generals.attack':
    'Move onto an enemy piece to challenge it. The higher rank wins, and equals both fall. The arbiter alone sees both.',
  'guide.generals.arbiter':
    'You won, but you are never told what you beat: only that it lost to a Colonel. Now advance your Five-star General, the highest officer.',
  'guide.generals.spy':
    'Your best officer fell! Only a Spy can do that, so the page has marked it. A Spy beats every officer, and loses to the lowly Private. Bring one up.',
  'guide.generals.private':
    'You have six Privates, and this is what they are for. Challenge the Spy.',
  'guide.generals.flag':
    'Got it. Now see the left edge: nobody guards it. Your Flag moves like any other piece, so start it running.',
  'guide.generals.bluff':
    'Any enemy piece could capture your Flag. But Black sees only its back, and may fear a Spy or a General. Keep going.',
  'guide.generals.guess':
    'You can tap an enemy piece to see what it could be, and to note a guess. Then run on.',
  'guide.generals.run':
    'Black could be running a Flag too, so in a real game guard both edges. Two more steps.',
  'guide.generals.arrive':
    'With no enemy beside it, a Flag wins as it reaches the far row. Otherwise it must last one more turn.',
  'guide.generals.end':
    'Your Flag got through. In a real game you first arrange your own 21 pieces on your three rows, leaving six gaps wherever you like.',

  'guide.luzhanqi.camp':
    'You are Red, and you win by capturing Black’s Flag. A piece moves one step along a line. The ovals are camps, where no piece can be attacked. Drag the piece along the arrow, or tap it and then the camp.',
  'guide.luzhanqi.rail':
    'Black took a camp too. Striped lines are railways, on which a piece goes any distance in a straight line. Move onto an enemy to attack: the higher rank wins, and equals both fall.',
  'guide.luzhanqi.referee':
    'You won, but the referee never names a rank. You know only that it was below your Division Leader. Press on down the railway.',
  'guide.luzhanqi.bomb':
    'You lost, so that is a Corps Leader or the Commander. A Bomb falls together with whatever it meets, which makes it the answer to a big piece.',
  'guide.luzhanqi.engineer':
    'It was the Commander: when that falls, its Flag is shown. Landmines lie in the last two rows. Only an Engineer clears them and lives, and only an Engineer turns corners on the railway.',
  'guide.luzhanqi.mine':
    'The weakest piece won, so that was a Landmine. Another probably lies in front of the Flag. Clear it too.',
  'guide.luzhanqi.flag':
    'The Flag always stands in one of the two headquarters. A piece that enters one can never leave, so be sure before you go in. Take it!',
  'guide.luzhanqi.end':
    'You took the Flag. In a real game you first arrange your own army: the Flag in a headquarters, Landmines in the last two rows, and no Bomb in the front row.',

  'guide.legends.army':
    'This is a real skirmish against the easiest computer. You win by destroying its 10, 9 and 8. An army is ready for you: tap a piece to read its powers, then press Ready.',
  'guide.legends.exchange':
    'Chance has laid the ground and placed your pieces. The number on a piece is its strength. You may swap two pairs; for a first game, press “Keep this layout”.',
  'guide.legends.move':
    'A piece steps one square forward, back or sideways, but never onto water. Tap one of yours to read its card and see where it can go.',
  'guide.legends.attack':
    'Move onto an enemy to attack it. The stronger piece wins, with whatever the ground and its powers add. Magic, shown as a star, never moves, and usually kills its attacker.',
  'guide.legends.power':
    'Now use a power. Tap a piece: its special moves are marked on the board, and its other powers get a button. Using one shows the piece to the enemy.',
  'guide.legends.hunt':
    'You know enough to finish alone. Find the enemy’s 10, 9 and 8 with your weak pieces, and keep your own three away from pieces that have never moved: they may be Magic.',
  'guide.legends.question':
    'A question in mid-turn. Around a fight you are asked even when you have nothing to use, so that being asked gives nothing away. Answer it in the panel.',
  'guide.legends.curse':
    'A piece with a Death curse has died. Its curse works on both sides until another replaces it. The panel says what it does.',
  'guide.legends.end':
    'That was a whole skirmish. Next, build an army of your own, or try the full battle, with 30 pieces and a Castle to take.',
  'guide.legends.try': 'Try {from} to {to}, or a move of your own.',
  'guide.legends.tryPower': 'The piece on {from} can use {power}.',
} as const;
