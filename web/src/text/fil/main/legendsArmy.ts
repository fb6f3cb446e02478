export const legendsArmy = {
  'legends.army.title': 'Hukbo mo',
  'legends.army.lead.open':
    'Pumili ng lihim na hukbo, o gamitin ito. Suwerte ang maglalatag ng lupain at magpupuwesto ng mga piyesa mo. Panalo ka kapag nakuha ang Kastilyo ng kalaban.',
  'legends.army.lead.skirmish':
    'Pumili ng lihim na hukbo, o gamitin ito. Suwerte ang maglalatag ng lupain at magpupuwesto ng mga piyesa mo. Panalo ka kapag napuksa ang 10, 9 at 8 ng kalaban.',
  'legends.army.lead.castle':
    'Pumili ng lihim na hukbo, o gamitin ito. Suwerte ang maglalatag ng lupain at magpupuwesto ng mga piyesa mo. Ang nagtatanggol lang ang may Kastilyo.',
  'legends.army.hint':
    'I-tap ang piyesa para basahin o palitan. Magdagdag mula sa talaan gamit ang +.',
  'legends.army.tally': '{have} sa {size}',
  'legends.army.ready': 'Mga handang hukbo',
  'legends.army.clear': 'Alisin lahat',
  'legends.army.fill': 'Punan ang natitira',
  'legends.army.done': 'Handa na',
  'legends.army.add': 'Idagdag: {name}',
  'legends.army.remove': 'Alisin: {name}',
  'legends.army.member': 'Nasa hukbo mo',
  'legends.army.replace': 'Palitan ang piyesang ito',
  'legends.army.gap': 'Pumili ng piyesa: {slot}',
  'legends.army.banned': 'Bawal',
  'legends.army.lacked': 'Wala ka nito',
  'legends.army.onlyOwned': 'Mga piyesa ko lang',
  'legends.army.dropped': 'Inalis para maging legal ang hukbo: {names}.',
  'legends.army.missing': 'Kailangan pa: {pieces}.',
  'legends.army.slot': { '=1': 'isang {value}', other: '{count} × {value}' },
  'legends.army.slot.12': 'isang Kastilyo',
  'legends.army.slot.11': '{count} piyesang Mahika',

  'legends.problem.army-side': 'Sa kabilang panig lumalaban ang {name}.',
  'legends.problem.army-banned': 'Bawal sa labanang ito ang {name}.',
  'legends.problem.army-castle': 'Hindi puwedeng magtanggol dito ang Kastilyong {name}.',
  'legends.problem.army-duplicate':
    '{have} beses na nasa hukbo ang {name}. Bawal maulit ang piyesa.',
  'legends.problem.army-slot': 'Hanggang {allowed} lang ang puwede sa hukbo, at may {have} ito.',
  'legends.problem.army-slot.none': 'Bawal ang Kastilyo sa hukbong ito.',
  'legends.problem.army-ranged':
    '{have} piyesa ang may Tudla o Pangitain, pero {most} lang ang puwede.',
  'legends.problem.army-size': 'May {have} sa {least} piyesa ang hukbo.',
  'legends.problem.army-size.over': 'May {have} piyesa ang hukbo, pero {most} lang ang puwede.',
  'legends.problem.army-collection':
    '{have} beses na nasa hukbo ang {name}, pero {most} lang ang mayroon ka.',
  'legends.problem.army-collection.none': 'Wala sa koleksiyon mo ang {name}.',
  'legends.problem.army-race-ban':
    'Bawal ang {name}: hindi makalalaban ang {race} habang wala ang kastilyo nila.',
  'legends.problem.army-nation-ban': 'Bawal ang {name} kasama ng buong bansa nito, ang {nation}.',
  'legends.problem.army-borrowed':
    'Humihiram ng {have} piyesa ang hukbo, pero {most} lang ang puwede.',
  'legends.problem.army-quota':
    'Dapat {least} piyesa ang galing sa mga lahi ng kastilyo, pero {have} lang.',
  'legends.problem.army-quota-command': 'Dapat may 8, 9 o 10 na mula sa mga lahi ng kastilyo.',

  'legends.filter.nation': 'Bansa',
  'legends.filter.nation.any': 'Bansa: lahat',
  'legends.filter.race': 'Lahi',
  'legends.filter.race.any': 'Lahi: lahat',
  'legends.filter.slot': 'Halaga',
  'legends.filter.slot.any': 'Halaga: lahat',
  'legends.filter.power': 'Kapangyarihan',
  'legends.filter.power.any': 'Bisa: lahat',
  'legends.filter.text': 'Maghanap',
  'legends.filter.found': '{count} piyesa',
  'legends.filter.clear': 'Ipakita lahat',

  'legends.saved.open': 'I-save o i-load',
  'legends.saved.title': 'Mga naka-save na hukbo',
  'legends.saved.name': 'Pangalanan ang hukbong ito',
  'legends.saved.save': 'I-save',
  'legends.saved.replace': 'Palitan',
  'legends.saved.delete': 'Burahin ang {name}',
  'legends.saved.none':
    'Mananatili sa browser na ito ang mga hukbong ise-save mo, para sa anumang labanang tulad nito.',

  'legends.collection.title': 'Koleksiyon ko',
  'legends.collection.edit': 'Baguhin ang koleksiyon ko',
  'legends.collection.hint':
    'Kung may totoong set ka, ilista ito rito at bumuo ng mga hukbo mula roon.',
  'legends.collection.limit': 'Bumuo mula sa koleksiyon ko',
  'legends.collection.tally': 'Mga piyesa: {pieces} · Mga tile: {tiles}',
  'legends.collection.all': 'Tsekan lahat',
  'legends.collection.none': 'Alisin ang lahat ng tsek',
  'legends.collection.by': 'Tsekan ang mayroon ka',
  'legends.collection.packs': 'Mga pakete',
  'legends.collection.pieces': 'Mga piyesa',
  'legends.collection.tiles': 'Mga tile',
  'legends.collection.armyPacks': 'Mga pakete ng hukbo',
  'legends.collection.tileSets': 'Mga set ng tile',
  'legends.collection.tileSet': 'Set blg. {set}',
};
