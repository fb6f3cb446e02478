export const rules = {
  'rules.reconstruction':
    'May mga bahagi ng larong ito na kami ang muling bumuo o lumikha, at hindi nailathalang tuntunin.',
  'rules.ourRuling':
    '† Aming pasya, kung saan tahimik o nagkakasalungat ang mga nailathalang tuntunin.',
  'rules.boardPicture': 'Ang board sa simula ng laro',
  'rules.custom':
    'Sariling bersiyon ito ng server. Binuo ang pahina mula sa hukbo, board at mga opsiyon nito, kaya itanong sa gumawa ang mga detalye, gaya ng takda sa layo.',
  'rules.names':
    'Pag-aari ng kani-kanilang may-ari ang mga pangalan ng laro, at wala silang kaugnayan sa Redoubt. Amin ang mga larawan at pananalita.',
  'rules.credit.stratego':
    'Nagmula ang Stratego sa L’Attaque, na nilikha ni Hermance Edan noong 1909.',
  'rules.credit.generals':
    'Inimbento ni Sofronio H. Pasola Jr. ang Game of the Generals sa Pilipinas noong 1970.',
  'rules.credit.luzhanqi': 'Galing sa Tsina ang Land Battle Chess (陆战棋, o 军棋).',

  'rules.goal': 'Ang layunin',
  'rules.teams': 'Ang {first} ay laban sa {second}.',
  'rules.goal.two': 'Kunin ang {objective} ng kalaban, at ingatan ang sa iyo.',
  'rules.goal.teams': 'Kunin ang {objective} ng bawat isa sa dalawa mong kalaban.',
  'rules.goal.solo': 'Tanggal ang manlalarong nakuhanan ng {objective}. Panalo ang huling matira.',
  'rules.goal.none': 'Ubusan ng tira ang kalaban.',
  'rules.goal.meet': 'O itabi ang iyong {objective} sa kakampi mo: panalo rin iyon.',
  'rules.goal.arrive':
    'O dalhin ang sarili mong {objective} sa kabilang dulo: panalo ito pagdating.',
  'rules.goal.adjacent':
    'O dalhin ang sarili mong {objective} sa kabilang dulo. Kung walang katabing kalaban, panalo agad. Kung mayroon, dapat itong tumagal ng isa pang tira, at hindi binabalaan ang kalaban.',
  'rules.goal.survive':
    'O dalhin ang sarili mong {objective} sa kabilang dulo, kung saan dapat itong tumagal ng isa pang tira. Hindi binabalaan ang kalaban.',

  'rules.start': 'Pag-aayos',
  'rules.start.secret':
    'Palihim na inaayos ng bawat manlalaro ang {count} piyesa sa sariling dulo ng board.',
  'rules.start.gaps': '{count} puwesto roon ang mananatiling bakante; ikaw ang pipili.',
  'rules.start.reserve': 'May {count} pang naghihintay sa reserba.',
  'rules.start.faceDown':
    'Binabalasa at inilalapag nang nakataob ang dalawang hukbo, na may tig-{count} piyesa. Walang nakaaalam ng ranggo o kulay ng piyesa.',
  'rules.start.dealt':
    'Binabalasa sa board ang dalawang hukbo, na may tig-{count} piyesa, at kulay lang ang kita. †',
  'rules.option.colour_by.first-flip': 'Sa unang manlalaro ang kulay ng unang piyesang mabuksan.',
  'rules.option.colour_by.two-in-a-row':
    'Magbubukas lang muna ng piyesa ang dalawa, hanggang may makakuha ng iisang kulay sa dalawang sunod na tira; kanya ang kulay na iyon.',
  'rules.first': 'Unang titira ang {side}.',
  'rules.order': 'Ang pagkakasunod-sunod ng tira ay {order}.',

  'rules.ground': 'Ang board',
  'rules.terrain': 'puwestong {name}',
  'rules.terrain.lake': 'lawa',
  'rules.terrain.stockade': 'kuta',
  'rules.terrain.camp': 'kampo (ang mga obalo)',
  'rules.terrain.headquarters': 'punong-himpilan (ang mga bituin)',
  'rules.ground.solid': 'Walang piyesang makapapasok sa {terrain}.',
  'rules.ground.safe': 'Ligtas sa karaniwang atake ang piyesang nasa {terrain}.',
  'rules.ground.locks': 'Hindi na gagalaw ang piyesang nasa {terrain}.',
  'rules.ground.roads':
    'Nakatayo ang mga piyesa sa mga himpilan at dumaraan sa mga linyang nag-uugnay sa mga ito.',
  'rules.ground.rails': 'Kalsada ang maninipis na linya, at riles ang mga guhitan.',
  'rules.ground.sea':
    'Sa dagat lang ang mga barko. Sa lupa at mga tulay lang ang mga sundalo at kanyon.',

  'rules.moving': 'Paggalaw',
  'rules.turn': 'Sa tira mo, igalaw ang isang piyesa. Bawal pumasa.',
  'rules.flip':
    'Sa halip na gumalaw, puwede kang magbukas ng alinmang nakataob na piyesa. Nakaharang sa daan ang mga nakataob.',
  'rules.deploy':
    'Sa halip na gumalaw, puwede kang maglagay ng piyesa mula sa reserba sa bakanteng puwesto ng iyong kampo. †',
  'rules.allies': 'Nakaharang sa iyo ang mga piyesa ng kakampi mo, at hindi puwedeng atakihin.',
  'rules.stuck':
    'Puwedeng utusang gumalaw ang alinmang piyesa mong hindi pa naipakikita. Kung hindi pala ito gumagalaw, mananatili ito at ubos na ang tira mo. †',
  'rules.option.two_squares':
    'Tuntunin ng dalawang puwesto: hanggang {count} sunod na tira lang puwedeng magpabalik-balik ang piyesa sa iisang dalawang puwesto.',
  'rules.option.more_squares.on':
    'Tuntunin ng maraming puwesto: habang humahabol ka ng mga piyesang tumatakas, hindi mo puwedeng ulitin ang isang posisyon ng habulang iyon.',
  'rules.rescue':
    'Pagsagip: ang piyesang hindi Iskawt na makarating sa dulong hanay ng kalaban ay puwedeng magbalik ng isa mong nakaing piyesa sa iyong kalahati. May {count} pagsagip ka bawat laro, iba-ibang piyesa ang gagawa. Sa Kidlat lang maibabalik ang Bomba. †',
  'rules.game.sea-land-air.moving':
    'Puwedeng umatake sa loob ng kampo ang eroplano, pero hindi ito lumilipad sa lungsod. Lumilipad lang ang Misil para umatake, at hindi sa lungsod o paliparan.',

  'move.everyone': 'Lahat ng piyesang gumagalaw',
  'move.allBut': 'Lahat ng gumagalaw, maliban sa {ranks}',
  'move.step': 'Isang puwesto pasulong, paatras o patagilid, hindi pahilis.',
  'move.step-camps':
    'Isang hakbang sa alinmang linya. Hindi puwedeng atakihin ang piyesang nasa kampo.',
  'move.points.step': 'Isang hakbang sa alinmang linya.',
  'move.slide': 'Kahit gaano kalayo nang tuwid, sa mga bakanteng puwesto.',
  'move.slide.limited': {
    '=1': 'Isang puwesto sa alinmang tuwid na linya.',
    other: 'Hanggang {count} puwesto nang tuwid, sa mga bakante.',
  },
  'move.points.slide':
    'Kahit gaano kalayo nang tuwid, sa kalsada o riles, pero hindi tatagos sa kampo.',
  'move.two-steps': 'Dalawang hakbang sa isang tira, tuwid o paliko, daan sa bakanteng puwesto.',
  'move.fire.limited': {
    '=1': 'Binabaril ang kalaban sa katabing puwesto.',
    other:
      'Binabaril ang kalabang eksaktong {count} puwesto ang layo sa tuwid na linya, lampas sa bakanteng lupa o tubig.',
  },
  'move.rail': 'Sa iisang linya ng riles habang walang harang, nang hindi lumiliko.',
  'move.rail.limited': {
    '=1': 'Isang hakbang sa riles.',
    other: 'Hanggang {count} hakbang sa iisang linya ng riles, habang walang harang.',
  },
  'move.luzhanqi-4.rail':
    'Sa iisang linya ng riles habang walang harang. Puwedeng sumunod sa kurba, pero hindi lumiko sa kanto.',
  'move.rail-turning': 'Kahit gaano kalayo sa riles na walang harang, at kahit ilang liko.',
  'move.rail-turning.limited': {
    '=1': 'Isang hakbang sa riles.',
    other: 'Hanggang {count} hakbang sa riles na walang harang, at kahit ilang liko.',
  },
  'move.fly': 'Lumilipad nang tuwid kahit gaano kalayo, lampas sa kahit ano.',
  'move.fly.limited': {
    '=1': 'Lumilipad ng isang puwesto pasulong, paatras o patagilid.',
    other: 'Lumilipad nang tuwid hanggang {count} puwesto, lampas sa kahit ano.',
  },
  'move.mayAttack': 'Puwede itong magtapos sa atake.',
  'move.noAttack': 'Hindi puwedeng umatake sa galaw na ito.',
  'move.attackOnly': 'Dapat atake ang galaw na ito.',
  'move.shell': 'Kinakanyon ang katabi sa kabila ng baybay, at nananatili sa puwesto.',

  'rules.fighting': 'Labanan',
  'rules.attack':
    'Pumunta sa puwesto ng kalabang piyesa para atakihin ito. Tanggal ang talo, at papalit sa puwesto ang umatakeng nanalo.',
  'rules.option.blind_attack.on':
    'Puwede mong atakihin ang nakataob na piyesa, na bubuksan. Kung sa iyo pala, mananatili ang dalawa at ubos na ang tira mo. †',
  'rules.option.blind_attack.off': 'Hindi puwedeng atakihin ang nakataob na piyesa.',
  'rules.option.losing_attacks.off':
    'Hindi mo puwedeng atakihin ang bukas na piyesang tatalo sa iyo.',
  'rules.table': 'Lahat ng labanan sa isang talahanayan',
  'rules.tableKey': 'Ang hanay ang umaatake sa kolum: {key}.',
  'rules.outcome.win': 'panalo ang umatake',
  'rules.outcome.loss': 'talo ang umatake',
  'rules.outcome.both': 'parehong tanggal',
  'rules.outcome.repelled': 'walang mangyayari',
  'rules.outcome.friendly': 'walang mangyayari',
  'rules.outcome.scouted': 'malalaman ng umatake ang ranggo',

  'rules.knowing': 'Ang nakikita mo',
  'rules.know.all': 'Pagsimula ng laro, kita ang bawat ranggo hanggang sa dulo.',
  'rules.know.faceDown': 'Pareho ang nakikita ng dalawa: nananatiling bukas ang nabuksang piyesa.',
  'rules.know.own': 'Kita mo ang sarili mong mga ranggo, at likod lang ng ibang piyesa.',
  'rules.know.allies':
    'Kita mo ang mga ranggo mo at ng kakampi mo, at likod lang ng mga piyesa ng kalaban.',
  'rules.know.none': 'Wala kang nakikitang ranggo, kahit ang sa iyo. †',
  'rules.know.both': 'Lantad ang dalawang ranggo sa labanan.',
  'rules.know.attacker':
    'Ipinakikita ng labanan ang ranggo ng umatake at kung sino ang nanalo. Hindi pinangangalanan ang dumepensa, maliban kung Iskawt ang umatake. †',
  'rules.know.neither':
    'Kung sino lang ang nanalo ang sinasabi: walang ranggong pinangangalanan, kahit may matanggal na piyesa.',
  'rules.know.aids': 'Tinatandaan ng Redoubt ang mga nakita mo, at minamarkahan ang mga piyesa:',
  'rules.know.memory': 'Walang tatandaan para sa iyo.',
  'legend.moved': 'Tuldok: gumalaw na ang piyesang ito.',
  'legend.atLeast':
    'Batay sa mga nakita mo, {rank} o mas malakas ang piyesang ito. Kapag pababa ang palaso, ganoong ranggo o mas mahina.',
  'legend.guess':
    'Sarili mong hula, na walang ibang nakakikita. I-tap ang piyesa ng kalaban para gumawa nito.',
  'legend.exposed': 'Mata: alam ng kalaban ang piyesa mong ito.',

  'rules.ending': 'Iba pang paraan ng pagtatapos',
  'rules.end.stuck': 'Talo ang manlalarong hindi na makatira.',
  'rules.end.together':
    'Tuloy sa laro ang nawalan ng {objective}. Talo ang hindi na makatira, pati ang kakampi niya. †',
  'rules.end.solo':
    'Tanggal din ang manlalarong hindi na makatira, at aalisin sa board ang mga piyesa niya. †',
  'rules.end.teams':
    'Tanggal ang manlalarong nawalan ng {objective}, hindi na makatira o sumuko, at aalisin sa board ang mga piyesa niya. Talo ang koponan kapag parehong tanggal.',
  'rules.end.quiet':
    'Tabla ang laro pagkaraan ng {count} sunod na tira ng lahat nang walang natatanggal na piyesa. †',
  'rules.end.quietLoses':
    'Pagkaraan ng {count} sunod na tira ng lahat nang walang natatanggal na piyesa, talo ang huling tumira.',
  'rules.end.flipResets': 'Umuulit ang bilang kapag may binuksang piyesa.',
  'rules.option.ply_limit': 'Tabla ang larong umabot sa {count} tira. †',
  'rules.end.slowOpening':
    'Kung walang hamon sa unang {count} tira ng dalawang panig, panalo ang may mas maraming piyesa sa kalahati ng kalaban. †',
  'rules.end.pursuit':
    'Tabla ang laro kapag {count} sunod na beses tumakas ang isang piyesa sa iisang humahabol. †',
  'rules.end.shuttle':
    'Kung sa iisang dalawang puwesto ito tumatakas, sapat na ang {count} beses. †',
  'rules.end.agreed': 'Puwede ka ring sumuko, o makipagkasundo sa tabla.',

  'rules.relatives': 'Dalawang set ng tuntunin',
  'rules.sets.both':
    'Ang Luzhanqi ay ang laro ngayon sa Tsina. Literal na sinusunod ng Land Battle Chess ang mas lumang paglalarawan sa Ingles. Pareho ang board at mga piyesa.',
  'rules.sets.luzhanqi':
    'Sa Luzhanqi, hindi na gumagalaw ang piyesang nasa punong-himpilan, at nabubunyag ang Watawat kapag nawala ang Kumander. Wala ang dalawang ito sa Land Battle Chess.',
  'rules.sets.landBattle':
    'Sa Land Battle Chess, hindi makukuha ang Watawat hangga’t may Mina pa ito, at dumadausdos ang Bomba sa kalsada gaya sa riles.',
  'rules.sets.platoon':
    'Doon din, tinatalo ng Pinuno ng Pulutong ang Bomba, sinuman ang umatake. †',

  'rules.changed': 'Binago para sa larong ito',
  'rules.setting': '{label}: {value} (karaniwan ay {usual})',

  'rules.count': '×{count}',
  'rules.ladder': 'Una ang pinakamalakas: panalo sa labanan ang mas mataas na ranggo.',
  'rules.tie.both': 'Parehong tanggal ang magkapantay na ranggo.',
  'rules.tie.win': 'Kapag magkapantay, panalo ang umatake.',
  'rules.tie.loss': 'Kapag magkapantay, panalo ang dumepensa.',
  'rules.tie.repelled': 'Parehong nananatili ang magkapantay na ranggo.',

  'fate.always': 'Sa labanan, {fates}.',
  'fate.attacking': 'Kapag umaatake, {fates}.',
  'fate.defending': 'Kapag inaatake, {fates}.',
  'fate.separator': '; ',
  'fate.named': '{ranks}',
  'fate.any': 'alinmang piyesa',
  'fate.anyOther': 'alinmang ibang piyesa',
  'fate.beats': 'tinatalo nito ang {ranks}',
  'fate.loses': 'talo ito sa {ranks}',
  'fate.trades': 'kasama nitong natatanggal ang {ranks}',
  'fate.blocked': 'hindi nito masasaktan ang {ranks}',
  'fate.blocks': 'hindi ito masasaktan ng {ranks}',
  'fate.scouts': 'nalalaman lang nito ang ranggo ng {ranks}',
  'fate.scouted': 'nakikilala lang ito ng {ranks}',

  'power.fixed': 'Hindi ito gumagalaw.',
  'power.peaceful': 'Gumagalaw ito, pero hindi umaatake.',
  'power.guarded': 'Hindi ito makukuha habang may {ranks} pa ang panig nito.',
  'power.takers': 'Ang {ranks} lang ang makakukuha rito.',
  'power.weakestTakes':
    'Ang pinakamahinang natitirang ranggo lang ng umaatake ang makakukuha rito.',
  'power.runs': 'Ipinapanalo nito ang laro pagdating sa kabilang dulo.',
  'power.fires': 'Bumabalik ito sa reserba pagkatapos bumaril.',
  'power.spots':
    'Pagkatapos humakbang, o sa halip nito, puwede nitong hulaan ang kalabang nasa mismong harap. Kung tama, tanggal ang piyesang iyon.',
  'power.intercepts':
    'Pinababagsak nito ang alinmang {ranks} na lumipad papunta o katabi nito, pati pahilis.',
  'power.showsObjective': 'Kapag natanggal ito, ipakikita ang {objective} ng panig nito.',
};
