export default {
  'arbiter.title': 'Arbiter',
  'arbiter.titleFor': 'Arbiter para sa {game}',
  'arbiter.lead':
    'Ang ikatlong tao sa totoong board ninyo. Hinahatulan nito ang bawat hamon, at inililihim ang dalawang hukbo.',
  'arbiter.event.board': 'Round {round}, board {board}',
  'arbiter.event.player': '{side}: {name}',
  'arbiter.event.back': 'Lahat ng board',
  'arbiter.game': 'Laro',
  'arbiter.unsuited': 'Hindi kayang hatulan ng arbiter ang larong ito sa ganitong mga opsiyon.',
  'arbiter.usualRules': 'Karaniwang tuntunin',
  'arbiter.limits':
    'Hindi nakikita ng arbiter ang board: kayo ang bahala sa mga tira, orasan at tabla.',
  'arbiter.noFlak':
    'Mga hamon lang ang hinahatulan nito, at hindi nito alam kung kailan napababagsak ang lumilipad na piyesa.',
  'arbiter.footer': 'Mula sa Redoubt. Pag-aari ng kani-kanilang may-ari ang mga pangalan ng laro.',
  'arbiter.back': 'Bumalik',
  'arbiter.forgetful':
    'Hindi pinapayagan ng browser na ito na mag-imbak ang pahina, kaya mawawala ang laro kapag ni-reload.',
  'arbiter.names': 'Mga pangalan sa piyesa ninyo',
  'arbiter.names.english': 'Filipino',
  'arbiter.names.simplified': '简体',
  'arbiter.names.traditional': '繁體',

  'arbiter.download.title': 'Dalhin kahit saan',
  'arbiter.download.text':
    'Isang file para sa larong ito at mga opsiyong ito. Hindi kailangan ng network.',
  'arbiter.download.action': 'I-download ang arbiter',

  'arbiter.phone.title': 'Bawat hamon',
  'arbiter.phone.text':
    'Magpasahan ng isang cellphone. Palihim na pipiliin ng bawat isa ang piyesa niya. Walang ihahanda.',
  'arbiter.phone.action': 'Magsimula ng laro',
  'arbiter.coded.title': 'Mga piyesang may code',
  'arbiter.coded.text':
    'Minsanang dikitan ng sticker ang bawat piyesa. Pagkatapos, dalawang code na lang ang hamon, na hayagang ilalagay.',
  'arbiter.coded.action': 'Gumamit ng sticker',

  'arbiter.stickers.set': 'Set blg. {number}',
  'arbiter.stickers.print':
    'I-print sa isang panig ng papel: tig-isang pahina ang manlalaro. Huwag tingnan ang sa kalaban.',
  'arbiter.stickers.stick':
    'Idikit ang bawat code sa ilalim ng piyesa nito, saka itabi ang mga papel.',
  'arbiter.stickers.renew':
    'Kapag nakikilala na ninyo ang mga code ng isa’t isa, gumawa ng bagong set.',
  'arbiter.stickers.printAction': 'I-print ang mga sticker',
  'arbiter.stickers.start': 'Magsimula sa set na ito',
  'arbiter.stickers.byHand': 'Walang printer? Isulat na lang ang mga code:',
  'arbiter.stickers.peek': 'Mga code ng {side}',
  'arbiter.stickers.other': 'Ibang set',
  'arbiter.stickers.number': 'Ang numero sa itaas ng papel nito',
  'arbiter.stickers.use': 'Gamitin ang set na iyon',
  'arbiter.stickers.bad': 'Hindi iyan numero ng set para sa larong ito. Suriin ang siyam na digit.',
  'arbiter.stickers.new': 'Gumawa ng bagong set',
  'arbiter.stickers.newText':
    'Kailangan ng bagong sticker ang bagong set. Para bumalik dito, ilagay ang numero nito: {number}.',
  'arbiter.sheet.title': 'Mga sticker ng {side}',
  'arbiter.sheet.how':
    'Para lang sa {side}. Gupitin ang bawat code sa putol-putol na guhit, at idikit sa ilalim ng piyesang nakasulat sa tabi nito. Itago ang numero ng set: gumagana ito sa kahit anong device.',

  'arbiter.desk.ready': 'Handa na',
  'arbiter.desk.readyText': 'Maglaro sa board ninyo, at bumalik dito sa bawat hamon.',
  'arbiter.desk.runs':
    'Iulat ang bawat piyesang makarating sa kabilang dulo, para walang ibunyag ang pag-uulat.',
  'arbiter.desk.attacks': 'Hahamon ang {side}',
  'arbiter.desk.fight': 'Maglagay ng hamon',
  'arbiter.desk.arrives': 'Nakarating sa dulo ang {side}',
  'arbiter.desk.arrival': 'May piyesang nakarating sa dulo',
  'arbiter.desk.moved': 'Simpleng tira ang ginawa ng {side}',
  'arbiter.desk.undo': 'Bawiin',
  'arbiter.desk.undoTitle': 'Bawiin ang huling inilagay?',
  'arbiter.desk.undoText':
    'Ibalik ang anumang piyesang natanggal dahil dito. Makikita sa tala na binawi ito.',
  'arbiter.desk.undone': 'May binawi. Ito ang kasalukuyang lagay ng laro.',
  'arbiter.desk.end': 'Tapusin ang laro',
  'arbiter.desk.endTitle': 'Tapusin ang laro at ipakita ang tala?',
  'arbiter.desk.endText':
    'Gamitin ito sa pagsuko, tabla, o kapag may hindi na makatira. Pinangangalanan ng tala ang bawat piyesang lumaban, kaya hindi na maitutuloy ang laro.',
  'arbiter.desk.showLog': 'Ipakita ang tala',

  'arbiter.cover.title': 'Para lang sa {side}',
  'arbiter.cover.text': 'Hawakan ang screen nang hindi nakikita ng {other}.',
  'arbiter.cover.action': 'Ako ang {side}',
  'arbiter.pick.attacker': '{side}: aling piyesa ang humahamon?',
  'arbiter.pick.defender': '{side}: aling piyesa ang hinamon?',
  'arbiter.pick.arrival': '{side}: aling piyesa ang nakarating?',
  'arbiter.pick.shuffled': 'Nag-iiba ang puwesto ng mga pindutan sa bawat pagkakataon.',
  'arbiter.pick.yes': 'Iyan ang piyesa ko',
  'arbiter.pick.again': 'Pumili ulit',
  'arbiter.pick.insist': 'Iyan talaga',
  'arbiter.pick.noneLeft':
    'Sa bilang ko, ubos na ang ganyan mo. Kung itutuloy mo, mamarkahan ito sa tala.',
  'arbiter.pick.cannotMove':
    'Hindi gumagalaw ang piyesang ito. Kung itutuloy mo, mamarkahan ito sa tala.',
  'arbiter.ask.beside': 'May katabi ba itong kalaban?',
  'arbiter.ask.besideText': 'Katabi sa hanay o kolum, hindi sa kanto.',
  'arbiter.ask.atArrival': 'Ang hinamon ba ay ang piyesang kararating lang?',
  'arbiter.ask.yes': 'Oo',
  'arbiter.ask.no': 'Hindi',
  'arbiter.scout.look': '{side}: tingnan ang namanmanan mo',
  'arbiter.scout.hide': 'Itago',

  'arbiter.code.attacker': 'Humahamon',
  'arbiter.code.defender': 'Hinamon',
  'arbiter.code.arrival': 'Code nito',
  'arbiter.code.unknown': 'Walang piyesang may ganitong code.',
  'arbiter.code.removed': 'Natanggal na ang piyesang ito.',
  'arbiter.code.sameSide': 'Parehong sa {side} ang dalawang piyesa.',
  'arbiter.code.notReplying': 'Tira ng {side} ngayon.',
  'arbiter.code.owner': 'Piyesa ng {side}',
  'arbiter.code.decide': 'Hatulan',

  'arbiter.news.fight': 'Hamon {number}: humamon ang {side}',
  'arbiter.news.ranks': '{attacker} laban sa {defender}',
  'arbiter.news.wins': 'Panalo sa hamon ang {side}',
  'arbiter.news.remove': 'Alisin ang piyesa ng {side}.',
  'arbiter.news.both': 'Parehong tanggal',
  'arbiter.news.removeBoth': 'Alisin ang dalawang piyesa.',
  'arbiter.news.repelled': 'Napaatras',
  'arbiter.news.scouted': 'Namanmanan',
  'arbiter.news.stay': 'Mananatili sa dating puwesto ang dalawang piyesa.',
  'arbiter.news.guarded':
    'Iyan ang {piece} ng {side}, na hindi pa makukuha. Mananatili itong lantad.',
  'arbiter.news.shows': 'Dapat nang ipakita ng {side} ang {piece}.',
  'arbiter.news.playOn': 'Ituloy ang laro',
  'arbiter.news.reply': 'Iulat ang susunod na tira ng {side}, anuman ito.',

  'arbiter.end.over': 'Tapos na ang laro',
  'arbiter.end.wins': 'Panalo sa laro ang {side}',
  'arbiter.end.draw': 'Tabla ang laro',
  'arbiter.end.both': 'Sabay na natalo ang dalawang panig.',
  'arbiter.end.objective-captured': 'Nawala ng {loser} ang {piece}.',
  'arbiter.end.objective-arrived': 'Nakarating sa kabilang dulo ang {winner}.',
  'arbiter.end.no-movable-piece': 'Wala nang piyesang makagagalaw ang {loser}.',
  'arbiter.end.locked': 'Kung wala na ring makagagalaw sa mga piyesa ng {winner}, tabla ito.',

  'arbiter.log.title': 'Ang tala',
  'arbiter.log.attacks': 'humamon sa',
  'arbiter.log.piece': '{piece} ng {side}',
  'arbiter.log.arrives': 'nakarating sa dulo',
  'arbiter.log.move': 'Simpleng tira ang sagot ng {side}.',
  'arbiter.log.undone': 'Binawi',
  'arbiter.log.noneLeft': 'Wala nang natitirang {piece} ang {side}.',
  'arbiter.log.cannotMove': 'Hindi gumagalaw ang {piece} ng {side}.',
  'arbiter.log.left': 'Ang dapat na natitira',
  'arbiter.log.leftText':
    'Iharap ang mga piyesa ninyo at ihambing. Kapag may kaibhan, may nagkamali o nandaya.',
  'arbiter.log.copies': '{count} × {piece}',
  'arbiter.log.again': 'Bagong laro',
  'arbiter.log.againText': 'Mabubura ang talang ito.',
};
