export const reasons = {
  'why.missed-win': 'Makukuha sana ng {better} ang panalo sa {square}.',
  'why.missed-try': 'May {odds} tsansa ang {better} na manalo agad sa {square}.',
  'why.lost-at-once': 'Dahil dito, natalo agad ang laro. Makalalaban pa sana sa {better}.',
  'why.doomed-attack': 'Kilala na ang {enemy} sa {square}, at talo nito ang {own}.',
  'why.hopeless-attack': 'Batay sa nakita na, tiyak na tatalunin ng nasa {square} ang {own}.',
  'why.risky-attack':
    'May {odds} tsansang matalo ang {own} sa {square}: sobra ang panganib para sa mapapala.',
  'why.poor-trade': 'Pabor sa kalaban ang pagpalit ng {own} sa {enemy} sa {square}.',
  'why.weak-defence':
    'Papalapit na ang kalaban sa {square} sa piyesang hindi dapat mawala. Mas matibay ang depensa sa {better}.',
  'why.walked-into': 'Lumapit ang {own} sa kilala nang {enemy}, at nakain sa {square}.',
  'why.left-hanging': 'Naiwan ang {own} sa {square} na abot ng kilala nang {enemy}, at kinain ito.',
  'why.left-exposed':
    'Naiwan ang {own} sa {square} na abot ng di-kilalang piyesa, at nakain nito: {enemy} pala iyon.',
  'why.open-threat':
    'Matapos ang tirang ito, makakain ng kilala nang {enemy} ang {own} sa {square}.',
  'why.hidden-threat':
    'Matapos ang tirang ito, maaatake ng di-kilalang piyesa ang {own} sa {square}, na may {odds} tsansang manalo.',
  'why.missed-capture': 'Sa {better}, makakain sana ng {own} ang kilala nang {enemy}.',
  'why.missed-attack': 'Sa {better}, may {odds} tsansa ang {own} na manalo sa {square}.',
  'why.missed-trade': 'Maipapalit sana ng {better} ang {own} sa {enemy}, at sulit iyon.',
  'why.position': 'Walang agad na nakain, pero mas maganda ang puwesto ng mga piyesa sa {better}.',
  'why.resigned-early': 'Masyadong maaga ang pagsuko. May laban pa sana, simula sa {better}.',
  'why.unlucky-attack':
    'May {odds} tsansang manalo ang {own} sa {square}, pero {enemy} ang nakaharap nito.',
  'why.ambushed': 'Kinain ng di-kilalang piyesa ang {own} sa {square}. {enemy} pala iyon.',
  'why.lucky-attack':
    '{odds} lang ang tsansang manalo ng {own} sa {square}, pero {enemy} ang nakaharap nito.',
  'why.lucky-find': '{enemy} pala ang di-kilalang piyesa sa {square}.',
};
