export const campaign = {
  'campaign.title': 'Kampanya ng Legends',
  'campaign.summary':
    'Sakupin ang Shattered Lands, paisa-isang labanan sa Stratego Legends. Disenyo ni Logram, sa aming mapa.',
  'campaign.summary.keeper':
    'Isang kampanya ng Stratego Legends. Sa totoong set ninyo lalaruin ang mga labanan, at ang pahinang ito ang hahawak ng mapa.',
  'campaign.mapAndRules': 'Mapa at mga tuntunin',
  'campaign.listed': '{company} · {count} labanan, kastilyo {good}–{evil}',

  'campaign.new': 'Bagong kampanya',
  'campaign.start': 'Simulan ang kampanya',
  'campaign.resume': 'Ituloy ang kampanya',
  'campaign.realSet': 'Totoong set',
  'campaign.where': 'Saan ang mga labanan',
  'campaign.where.page': 'Sa pahinang ito',
  'campaign.where.keeper': 'Sa totoong set',
  'campaign.where.keeper.hint':
    'Hawak ng pahina ang mapa at mga bawal, sinusuri ang mga hukbo at ipini-print ang bawat labanan. Ikaw ang maglalagay kung sino ang nanalo.',
  'campaign.ownMap': 'Sarili kong mapa',
  'campaign.ownMap.size': '{count} teritoryo',
  'campaign.import': 'Mag-import ng save',
  'campaign.import.hint': 'May sariling mapa at mga koleksiyon ang save.',
  'campaign.dropFile': 'Huwag gamitin ang file na ito',
  'campaign.side': 'Panig',

  'campaign.collection': 'Koleksiyon',
  'campaign.collection.label': 'Mga piyesang pambuo ng hukbo',
  'campaign.collection.complete': 'Kumpletong set',
  'campaign.collection.complete.hint': 'Tig-isa ng bawat piyesa, at lahat ng tile.',
  'campaign.collection.unlimited': 'Walang takda',
  'campaign.collection.unlimited.hint': 'Kahit ilang kopya ng bawat piyesa.',
  'campaign.collection.listed': 'Sarili kong set',
  'campaign.collection.listed.hint':
    'Ang mga tsinekan mo lang. Hihiram ng kulang ang panig na hindi makabuo ng legal na hukbo. Mababago ito ng bawat manlalaro mamaya.',
  'campaign.collection.count': 'Mga piyesa: {good} Kabutihan, {evil} Kasamaan. Mga tile: {tiles}.',
  'campaign.collection.edit': 'Tsekan ang mga piyesa',
  'campaign.collection.done': 'Tapos na',
  'campaign.collection.save': 'Gamitin ang koleksiyong ito',

  'campaign.map': 'Mapa',
  'campaign.mapOf': 'Mapa ng {title}',
  'campaign.ourMap': 'Aming mapa',
  'campaign.north': 'H',
  'campaign.divide': 'Ang Hati',
  'campaign.heldBy': 'Hawak ng {side}',
  'campaign.circle': 'Bilog ng {terrain}',
  'campaign.key': 'Gabay sa mapa',
  'campaign.key.castle': 'Kastilyo',
  'campaign.key.circle': 'Bilog ng lupain',
  'campaign.key.target': 'Malulusob',
  'campaign.role.target': 'puwedeng lusubin',
  'campaign.role.battleground': 'nilulusob',
  'campaign.kind.castle': 'Labanan sa kastilyo',
  'campaign.kind.skirmish': 'Sagupaan',

  'campaign.choose': 'Piliin kung saan lulusob',
  'campaign.chooseFor': '{side}, piliin kung saan lulusob',
  'campaign.choosing': 'Pumipili ng lulusubin ang {side}',
  'campaign.toss': 'Nanalo sa kara-krus ang {side} at unang lulusob.',
  'campaign.lastBattle': 'Labanan {number}: {outcome}.',
  'campaign.attacks': 'Nilulusob ng {side} ang {place}',
  'campaign.defends': 'Ipinagtatanggol ng {side} ang {place}',
  'campaign.battleOver': 'Tapos na ang labanan',
  'campaign.waitingToContinue': 'Hinihintay magpatuloy ang {side}',
  'campaign.stalled': 'Huminto ang kampanya',
  'campaign.stalled.text':
    'Sagad na ang dami ng labanang puwedeng laruin ng kompyuter sa dalawang panig. Bawiin ang isang panig para magpatuloy.',

  'campaign.targetsOf': 'Puwedeng lusubin ng {side}',
  'campaign.attack': 'Lusubin ang {place}',
  'campaign.outOfReach': 'Hindi maabot: walang katabing teritoryo ang {side}.',
  'campaign.about.skirmish':
    'Maikling labanan na tig-15 piyesa. Puksain ang 10, 9 at 8 ng kalaban para manalo.',
  'campaign.about.castle': 'Buong labanan. Dapat makuha ng lumulusob ang Kastilyo.',
  'campaign.about.home':
    'Bansa: {nation}. Kung bumagsak ito, hindi makagagamit ng {races} ang {side}.',
  'campaign.about.captured':
    'Bansa: {nation}. Hangga’t hindi nababawi, hindi makagagamit ng {races} ang {side}.',
  'campaign.about.circle':
    'Magsasabi ng lupain ang nagtatanggol, at ituturing na {terrain} ang lahat nito.',
  'campaign.about.neighbours': 'Katabi ng {places}.',

  'campaign.battleNumber': 'Labanan {number}:',
  'campaign.battleTitle': 'Labanan {number} · {kind}',
  'campaign.attacksWith': 'Lulusob ang {side} na may {count} piyesa',
  'campaign.defendsWith': 'Magtatanggol ang {side} na may {count} piyesa',
  'campaign.attacker': 'Lumulusob, {count} piyesa',
  'campaign.defender': 'Nagtatanggol, {count} piyesa',
  'campaign.mustering': 'Bumubuo',
  'campaign.buildArmy': 'Bumuo ng hukbo',
  'campaign.buildArmy.label': 'Bumuo ng hukbo para sa {side}',
  'campaign.changeArmy': 'Baguhin',
  'campaign.changeArmy.label': 'Baguhin ang hukbo ng {side}',
  'campaign.autoResolve': 'Ipalaban sa kompyuter para sa akin',
  'campaign.botsFight': 'Kompyuter ang naglalaro sa dalawang panig. Mga tira na: {count}.',
  'campaign.toBattle': 'Bumalik sa labanan',
  'campaign.watchBattle': 'Panoorin ang labanan',
  'campaign.toMap': 'Magpatuloy sa mapa',
  'campaign.continue': 'Magpatuloy',
  'campaign.resign': 'Isuko ang labanan',
  'campaign.resign.title': 'Isuko ang labanang ito bilang {side}?',
  'campaign.resign.text': 'Panalo rito ang kabilang panig, at tuloy ang kampanya.',

  'campaign.specialRules': 'Mga tuntunin ng labanang ito',
  'campaign.rule.skirmish-board':
    'Dalawang magkadugtong na tile ang board, binunot nang nakataob at inikot nang sapalaran. May 15 piyesa at walang Kastilyo ang bawat panig.',
  'campaign.rule.castle-board':
    'Apat na tile ang board, binunot nang nakataob at inikot nang sapalaran. May 29 piyesa at walang Kastilyo ang lumulusob.',
  'campaign.rule.circle':
    'Bago buksan ang mga tile, magsasabi ng lupain ang {side}. Ituturing itong {terrain} sa buong labanan. Kung tubig ito, lupa ang mga puwestong iyon at bakante sa simula, at walang pampang.',
  'campaign.rule.empty-square':
    'Pipili ang {side} ng isang puwestong lupa sa kalahati nito na iiwang bakante.',
  'campaign.rule.attacker-first':
    'Sapalarang ipupuwesto ang mga hukbo, at may dalawang palitan ang bawat panig. Unang magpapalit at unang titira ang {side}.',
  'campaign.rule.castle-command':
    'Kapalit ng sariling kapangyarihan, minsang puwedeng gumugol ng tira ang {piece} para magsabi ng 8, 9 o 10. Maglalantad ang kalaban ng piyesang may ganoong halaga, iyong hindi pa kilala kung mayroon.',
  'campaign.rule.skirmish-victory':
    'Talo ang panig kapag napuksa o naagaw ang 10, 9 at 8 nito, o kapag hindi na ito makatira.',
  'campaign.rule.castle-victory':
    'Panalo ang {side} kapag napuksa o nakuha ang Kastilyo, at talo kapag napuksa o naagaw ang 10, 9 at tatlong 8 nito. Talo ang panig na hindi na makatira.',
  'campaign.rule.tie-break':
    'Kung sabay matalo, panalo ang mas mataas ang kabuuang batayang halaga sa board. Kapag patas, panalo ang {side}.',
  'campaign.rule.short-quota':
    'Kulang sa mga lahi ng kastilyong ito ang koleksiyon ng {side}, kaya {count} lang ang kailangan.',
  'campaign.rule.borrowed': 'Humihiram ng {count} piyesa ang {side} para sa labanang ito.',

  'campaign.demands': 'Ang dapat matugunan ng hukbong ito',
  'campaign.demand.castle': 'Ang Kastilyo ay {castle}.',
  'campaign.demand.ownCastle':
    'Naagaw ang kastilyong ito, kaya ipagtanggol ito gamit ang sariling Kastilyong hawak mo pa: {castle}.',
  'campaign.demand.quota': 'Hindi bababa sa {count} piyesa ang dapat na {races}.',
  'campaign.demand.quotaCommand':
    'Hindi bababa sa {count} piyesa ang dapat na {races}, at may kasamang 8, 9 o 10.',
  'campaign.demand.short': '{demand} Iyon lang ang kaya ng koleksiyon.',
  'campaign.demand.noQuota': 'Walang {races} sa koleksiyon, kaya hindi ito kailangan.',
  'campaign.demand.borrow':
    'Kulang ng {count} piyesa ang koleksiyon para sa legal na hukbo, kaya ganoon karami ang puwedeng hiramin.',
  'campaign.borrowed': 'Hiram para sa labanang ito',
  'campaign.standIns': 'Mga pamalit',
  'campaign.standIn': 'Para sa {piece}, gamitin ang {standIn}.',
  'campaign.standIn.none':
    'Walang ekstrang piyesa para sa {piece}: gumamit ng kahit anong pananda.',

  'campaign.goal':
    'Para manalo, sabay na hawakan ang {castles} kastilyo, {taken} nito ay naagaw sa kalaban.',
  'campaign.progress.castles': '{count} kastilyo, {need} ang kailangan',
  'campaign.progress.taken': '{have} sa {need} ang naagaw',
  'campaign.bansOf': 'Mga bawal sa {side}',
  'campaign.ban.race': 'Bawal ang {races} hangga’t hindi nababawi ang {place}.',
  'campaign.ban.nation':
    'Bawal ang lahat ng {nation} hangga’t walang nababawing kastilyo ng bansang iyon.',

  'campaign.log': 'Mga labanan',
  'campaign.took': 'Nakuha ng {side} ang {place}',
  'campaign.held': 'Naipagtanggol ng {side} ang {place}',
  'campaign.replay': 'I-replay ang labanan {number}',
  'campaign.fought.table': 'Nilaro sa totoong set',
  'campaign.fought.played': '{why} · {count} tira',
  'campaign.fought.auto': '{why} · {count} tira · awtomatiko',
  'campaign.reason.objective-captured': 'Bumagsak ang Kastilyo',
  'campaign.reason.command-lost': 'Naubos ang mga Pinuno ng {loser}',
  'campaign.reason.tie-break': 'Pamutol ng patas',
  'campaign.reason.no-legal-move': 'Hindi makatira ang {loser}',
  'campaign.reason.quiet-limit': 'Matagal na walang nalagas',
  'campaign.reason.turn-limit': 'Ubos ang mga tira',
  'campaign.reason.resignation': 'Sumuko ang {loser}',

  'campaign.won': 'Panalo sa kampanya ang {side}',
  'campaign.youWon': 'Panalo ka sa kampanya',
  'campaign.youLost': 'Talo ka sa kampanya',
  'campaign.end.title': 'Naghahari sa lupain ang {side}',
  'campaign.end.castles':
    'Hawak ng {side} ang {castles} kastilyo, {taken} nito ay naagaw sa kalaban.',
  'campaign.end.battles': 'Nanalo ang {side} sa {won} sa {count} labanan.',
  'campaign.end.conceded': 'Sumuko ang {side}.',

  'campaign.handOver': 'Ipaubaya',
  'campaign.handOver.open': 'Ipaubaya…',
  'campaign.handOver.title': 'Ipaubaya sa kompyuter',
  'campaign.handOver.text':
    'Ang alam lang ng panig mo ang alam nito, at ito ang bubuo ng hukbo sa bawat labanang lalaruin nito. Mababawi mo ang lahat anumang oras.',
  'campaign.handedOver': 'Nasa kompyuter ang {duties} ng {side}.',
  'campaign.takeBack': 'Bawiin',
  'campaign.duty.battle': 'bahagi sa labanang ito',
  'campaign.duty.battle.label': 'Ang labanang ito',
  'campaign.duty.targets': 'pagpili ng lulusubin',
  'campaign.duty.targets.label': 'Pagpili ng lulusubin',
  'campaign.duty.armies': 'mga hukbo',
  'campaign.duty.armies.label': 'Pagbuo ng mga hukbo',
  'campaign.duty.skirmishes': 'mga sagupaan',
  'campaign.duty.skirmishes.label': 'Bawat sagupaan',
  'campaign.duty.castles': 'mga labanan sa kastilyo',
  'campaign.duty.castles.label': 'Bawat labanan sa kastilyo',
  'campaign.duty.all': 'buong kampanya',
  'campaign.duty.all.label': 'Ang buong kampanya',

  'campaign.share': 'Link sa panonood',
  'campaign.export': 'I-export ang save',
  'campaign.export.partial':
    'Lihim ang mga listahan ng hukbo, kaya hanggang bago ang mga hukbo ng kasalukuyang labanan lang ang save. Uulitin ang labanang iyon kapag ini-import.',
  'campaign.concede': 'Sumuko…',
  'campaign.concede.title': 'Isuko ang kampanya?',
  'campaign.concede.text': 'Agad mananalo sa buong kampanya ang {side}. Hindi na ito mababawi.',
  'campaign.concede.as': 'Sumuko bilang {side}',
  'campaign.seatLink': 'Link ng upuan ko',
  'campaign.seatLink.text':
    'Buksan ang link na ito sa ibang device para doon maglaro, o itago sakaling makalimot ang browser na ito. Huwag ipakita kaninuman: makikita ng may hawak nito ang mga hukbo mo at makapaglalaro para sa iyo.',
  'campaign.seatLink.dead':
    'Hindi gumagana ang link ng upuang iyan. Baka putol ito, o napalitan na ng mas bago.',
  'campaign.seatLink.switchTitle': 'Maglaro bilang {side} sa browser na ito?',
  'campaign.seatLink.switchText':
    'Bibitawan ng browser na ito ang upuan ng {side}. Sariling link lang nito ang makapagbabalik dito.',
  'campaign.seatLink.switch': 'Lumipat ng upuan',

  'campaign.result': 'Kapag tapos na ang labanan',
  'campaign.result.won': 'Nanalo ang {side}',
  'campaign.undo': 'Bawiin',
  'campaign.undo.target': 'Bawiin ang paglusob na ito',
  'campaign.undo.target.title': 'Bawiin ang paglusob ng labanan {number}?',
  'campaign.undo.target.text':
    'Pipili ulit ng lulusubin ang {side}. Mawawala ang mga hukbong binuo para rito.',
  'campaign.undo.result': 'Bawiin ang huling resulta',
  'campaign.undo.result.title': 'Bawiin ang resulta ng labanan {number}?',
  'campaign.undo.result.text':
    'Buburahin ang “{outcome}”. Babalik sa dati ang mapa at mga bawal, at ilalagay mo ulit ang resulta.',
  'campaign.sheet': 'Talaan ng labanan',
  'campaign.sheet.print': 'I-print',
  'campaign.sheet.lists': 'Mga listahan ng hukbong ipakikita',
  'campaign.sheet.both': 'Pareho',
  'campaign.sheet.powers': 'May mga kapangyarihan',
  'campaign.sheet.kin': '{race}, {nation}',
  'campaign.sheet.secret': 'Lihim ang listahan ng hukbong ito.',
  'campaign.sheet.unbuilt': 'Wala pang hukbong inilagay para sa panig na ito.',
};
