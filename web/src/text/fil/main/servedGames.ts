// Games, ranks and options, which the program names in English.
export const servedGames = {
  'served.Stratego': 'Stratego',
  'served.The classic game: 40 pieces a side, and a Flag to find.':
    'Ang klasikong laro: tig-40 piyesa, at isang Watawat na hahanapin.',
  'served.Barrage': 'Barrage',
  'served.Eight pieces a side on the full board: fast, and full of bluff.':
    'Tig-walong piyesa sa buong board: mabilis, at puno ng panlilinlang.',
  'served.Duel': 'Duwelo',
  'served.Ten pieces a side on the full board.': 'Tig-sampung piyesa sa buong board.',
  'served.Thirty': 'Tatlumpu',
  'served.The travel game: 30 pieces a side on a shorter board.':
    'Ang larong pambiyahe: tig-30 piyesa sa mas maikling board.',
  "served.L'Attaque": "L'Attaque",
  "served.Hermance Edan's game of 1909: 36 pieces a side, and three lakes.":
    'Ang laro ni Hermance Edan noong 1909: tig-36 na piyesa, at tatlong lawa.',
  'served.Sci-Fi': 'Sci-Fi',
  'served.Thirty pieces a side, with Spotters that remove a piece by naming it.':
    'Tig-tatlumpung piyesa, at may mga Tagamasid na nagtatanggal ng piyesa kapag nahulaan ito.',
  'served.Lightning': 'Kidlat',
  'served.Twenty pieces a side; attackers win ties, Captains stride, and pieces are rescued.':
    'Tig-dalawampung piyesa; panalo sa patas ang umaatake, malaki ang hakbang ng Kapitan, at nasasagip ang mga piyesa.',
  'served.Quick Arena': 'Mabilisang Arena',
  'served.Ten pieces a side on a small board.': 'Tig-sampung piyesa sa maliit na board.',
  'served.Small': 'Maliit',
  'served.Our own shorter game: 24 pieces a side on eight rows.':
    'Aming mas maikling laro: tig-24 na piyesa sa walong hanay.',
  'served.Mini': 'Mini',
  'served.Our own five-minute game: 12 pieces a side on six rows.':
    'Aming limang-minutong laro: tig-12 piyesa sa anim na hanay.',
  'served.Ultimate': 'Ultimate',
  'served.Four players in two alliances, with Cannons, reserves and Flags that move.':
    'Apat na manlalaro sa dalawang alyansa, may Kanyon, reserba at gumagalaw na Watawat.',
  'served.Ultimate, free-for-all': 'Ultimate, kanya-kanya',
  'served.Our own form of the four-player game, with each against all.':
    'Aming anyo ng larong pang-apatan, lahat laban sa lahat.',
  'served.Micro': 'Micro',
  'served.A research board: three pieces a side on 4 by 3 squares.':
    'Board para sa pananaliksik: tig-tatlong piyesa sa 4 × 3 puwesto.',
  'served.Tiny': 'Munti',
  'served.A research board: four pieces a side on 4 by 4 squares.':
    'Board para sa pananaliksik: tig-apat na piyesa sa 4 × 4 na puwesto.',
  'served.Fives': 'Limahan',
  'served.A research board: five pieces a side on 5 by 5 squares.':
    'Board para sa pananaliksik: tig-limang piyesa sa 5 × 5 puwesto.',
  'served.Medium': 'Katamtaman',
  'served.A research board: six pieces a side on 6 by 6 squares.':
    'Board para sa pananaliksik: tig-anim na piyesa sa 6 × 6 na puwesto.',
  'served.Octa-Barrage': 'Octa-Barrage',
  'served.A research board: Barrage on 8 by 8 squares.':
    'Board para sa pananaliksik: Barrage sa 8 × 8 puwesto.',
  'served.Standard 2': 'Standard 2',
  'served.A research board: four pieces a side on 15 by 15 squares.':
    'Board para sa pananaliksik: tig-apat na piyesa sa 15 × 15 puwesto.',
  'served.Game of the Generals': 'Game of the Generals',
  'served.Salpakan: 21 pieces a side, fights that name no rank, and a Flag that runs.':
    'Salpakan: tig-21 piyesa, mga hamong walang sinasabing ranggo, at Watawat na tumatakbo.',
  'served.Luzhanqi': 'Luzhanqi',
  'served.Land Battle Chess as it is played today: railways, camps, and fights that name no rank.':
    'Ang Land Battle Chess ngayon: riles, kampo, at mga labanang walang sinasabing ranggo.',
  'served.Luzhanqi, Open': 'Luzhanqi, Lantad',
  'served.Armies are set up in secret, then played face up.':
    'Palihim na inaayos ang mga hukbo, saka nilalaro nang lantad.',
  'served.Luzhanqi, Reveal': 'Luzhanqi, Buksan',
  'served.All the pieces start shuffled and face down; each turn flips one or moves one.':
    'Binalasa at nakataob ang lahat ng piyesa; bawat tira ay magbubukas o gagalaw ng isa.',
  'served.Luzhanqi, Reconceal': 'Luzhanqi, Itago Ulit',
  "served.The game of memory under today's rules.": 'Ang laro ng memorya sa mga tuntunin ngayon.',
  'served.Luzhanqi for four': 'Luzhanqi na pang-apatan',
  'served.Two teams of two on the cross-shaped board.':
    'Dalawang koponang tig-dalawa sa hugis-krus na board.',
  'served.Land Battle Chess': 'Land Battle Chess',
  'served.An older account of the game: Bombs slide, and the Flag falls only after the mines.':
    'Mas lumang salaysay ng laro: dumadausdos ang Bomba, at nakukuha lang ang Watawat pagkaubos ng mga mina.',
  'served.Land Battle Chess, Open': 'Land Battle Chess, Lantad',
  'served.Land Battle Chess, Reveal': 'Land Battle Chess, Buksan',
  'served.All the pieces start shuffled and face down, and may be attacked blind.':
    'Binalasa at nakataob ang lahat ng piyesa, at puwedeng atakihin nang hindi nakikita.',
  'served.Land Battle Chess, Reconceal': 'Land Battle Chess, Itago Ulit',
  'served.A game of memory: pieces are dealt at random, and show themselves only in a fight.':
    'Laro ng memorya: sapalarang ipinupuwesto ang mga piyesa, at sa labanan lang nagpapakita.',
  'served.Sea-Land-Air Battle Chess': 'Labanang Dagat-Lupa-Himpapawid',
  'served.Our reconstruction of the game with ships, guns and aircraft: 37 pieces a side.':
    'Aming muling pagbuo ng larong may barko, kanyon at eroplano: tig-37 piyesa.',
  'served.Stratego Legends': 'Stratego Legends',
  'served.Choose an army from 204 pieces with powers of their own, and fight over changing ground.':
    'Pumili ng hukbo mula sa 204 na piyesang may kani-kaniyang kapangyarihan, at lumaban sa pabago-bagong lupain.',
  'served.Legends Skirmish': 'Sagupaan sa Legends',
  "served.Fifteen pieces a side on half the board: destroy the enemy's 10, 9 and 8.":
    'Tig-labinlimang piyesa sa kalahating board: puksain ang 10, 9 at 8 ng kalaban.',

  'served.Marshal': 'Mariskal',
  'served.General': 'Heneral',
  'served.Colonel': 'Koronel',
  'served.Major': 'Medyor',
  'served.Captain': 'Kapitan',
  'served.Lieutenant': 'Tenyente',
  'served.Sergeant': 'Sarhento',
  'served.Miner': 'Minero',
  'served.Scout': 'Iskawt',
  'served.Spy': 'Espiya',
  'served.Bomb': 'Bomba',
  'served.Flag': 'Watawat',
  'served.Commander-in-Chief': 'Punong Kumander',
  'served.Brigadier General': 'Brigadyer Heneral',
  'served.Commandant': 'Komandante',
  'served.Sapper': 'Sapador',
  'served.Mine': 'Mina',
  'served.Spotter': 'Tagamasid',
  'served.Cannon': 'Kanyon',
  'served.Five-star General': '5-Star na Heneral',
  'served.Four-star General': '4-Star na Heneral',
  'served.Three-star General': '3-Star na Heneral',
  'served.Two-star General': '2-Star na Heneral',
  'served.One-star General': '1-Star na Heneral',
  'served.Lieutenant Colonel': 'Tenyente Koronel',
  'served.First Lieutenant': 'Unang Tenyente',
  'served.Second Lieutenant': 'Ikalawang Tenyente',
  'served.Private': 'Private',
  'served.Commander': 'Kumander',
  'served.Corps Leader': 'Pinuno ng Korps',
  'served.Division Leader': 'Pinuno ng Dibisyon',
  'served.Brigade Leader': 'Pinuno ng Brigada',
  'served.Regiment Leader': 'Pinuno ng Rehimyento',
  'served.Battalion Leader': 'Pinuno ng Batalyon',
  'served.Company Leader': 'Pinuno ng Kompanya',
  'served.Platoon Leader': 'Pinuno ng Pulutong',
  'served.Engineer': 'Inhinyero',
  'served.Landmine': 'Mina',
  'served.Battleship': 'Barkong Pandigma',
  'served.Cruiser': 'Krusero',
  'served.Gunboat': 'Kanyonero',
  'served.Destroyer': 'Destroyer',
  'served.Submarine': 'Submarino',
  'served.Artillery': 'Artilyeriya',
  'served.Anti-aircraft Gun': 'Kanyong Kontra-eroplano',
  'served.Missile': 'Misil',
  'served.Fighter': 'Eroplanong Pandigma',
  'served.Scout Plane': 'Eroplanong Iskawt',

  'served.Moves in a row that a piece may make back and forth (0 for no limit)':
    'Sunod-sunod na pabalik-balik ng isang piyesa (0 kung walang takda)',
  'served.A chasing side may not repeat a position': 'Bawal umulit ng posisyon ang humahabol',
  'served.Moves without an attack before a draw (0 for no limit)':
    'Mga tirang walang atake bago tabla (0 kung walang takda)',
  'served.Moves in all before a draw (0 for no limit)':
    'Kabuuang tira bago tabla (0 kung walang takda)',
  'served.Show what is known about hidden pieces':
    'Ipakita ang nalalaman tungkol sa mga nakatagong piyesa',
  'served.Scouts may move and attack in one turn':
    'Puwedeng gumalaw at umatake ang Iskawt sa iisang tira',
  'served.The attacker wins between equal ranks': 'Panalo ang umaatake kapag magkapantay',
  'served.A Bomb is removed with its victim': 'Kasamang natatanggal ng Bomba ang biktima nito',
  'served.Defenders are not named, except to a Scout':
    'Hindi pinangangalanan ang dumedepensa, maliban sa Iskawt',
  'served.A piece on the far row may rescue a captured one, twice a game':
    'Puwedeng sumagip ang piyesang nasa kabilang dulo, dalawang beses bawat laro',
  'served.Moves without a challenge before a draw (0 for no limit)':
    'Mga tirang walang hamon bago tabla (0 kung walang takda)',
  'served.Play without an arbiter: both pieces are shown in a challenge':
    'Walang arbiter: ipinakikita ang dalawang piyesa sa hamon',
  'served.When a Flag on the far row wins': 'Kailan panalo ang Watawat sa kabilang dulo',
  'served.Tournament rules: a slow opening and a perpetual pursuit end the game':
    'Tuntunin ng torneo: tinatapos ng mabagal na simula at walang tigil na habulan ang laro',
  'served.Moves without a capture before a draw (0 for no limit)':
    'Mga tirang walang nakakain bago tabla (0 kung walang takda)',
  'served.Whoever makes the last of those moves loses instead':
    'Sa halip, talo ang gumawa ng huli sa mga tirang iyon',
  'served.A piece in a headquarters never moves again':
    'Hindi na gumagalaw ang piyesang nasa punong-himpilan',
  "served.A side's Flag is shown when its Commander falls":
    'Ipinakikita ang Watawat kapag natanggal ang Kumander',
  'served.A Flag cannot be taken while its side has a Landmine':
    'Hindi makukuha ang Watawat habang may Mina ang panig nito',
  'served.Bombs slide any distance in a straight line, on roads too':
    'Dumadausdos nang tuwid ang Bomba kahit gaano kalayo, pati sa kalsada',
  'served.When a Platoon Leader survives a Bomb':
    'Kailan nakaliligtas sa Bomba ang Pinuno ng Pulutong',
  'served.A Landmine stays after it removes a piece':
    'Nananatili ang Mina pagkatapos magtanggal ng piyesa',
  'served.The middle crossing is a': 'Ang gitnang tawiran ay',
  'served.Who may take the Flag': 'Sino ang puwedeng kumuha ng Watawat',
  'served.Both ranks are announced in a fight': 'Sinasabi ang dalawang ranggo sa labanan',
  'served.Face-down pieces may be attacked': 'Puwedeng atakihin ang mga nakataob na piyesa',
  'served.A piece may attack one that beats it': 'Puwedeng atakihin ng piyesa ang tatalo rito',
  'served.How the colours are settled': 'Paano natitiyak ang mga kulay',
  'served.Players see their own ranks': 'Nakikita ng mga manlalaro ang sariling ranggo',
  'served.Whose ranks a player sees': 'Kaninong mga ranggo ang nakikita ng manlalaro',
  'served.Who moves first': 'Sino ang unang titira',
  'served.Play face up once both armies are set up':
    'Maglaro nang lantad kapag nakaayos na ang dalawang hukbo',
  'served.Turns with no piece lost before the battle is stopped (0 for no limit)':
    'Mga tirang walang nalalagas bago ihinto ang labanan (0 kung walang takda)',
  'served.Turns in all before the battle is stopped (0 for no limit)':
    'Kabuuang tira bago ihinto ang labanan (0 kung walang takda)',
};
