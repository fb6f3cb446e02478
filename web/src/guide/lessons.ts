// The guided games of the army families. Both setups and every move are fixed, so that each move
// shows one rule. The server referees them like any other game.

export interface Step {
  /** Names its text: "guide.FAMILY.TOPIC". */
  topic: string;
  /** The learner's move. */
  move: string;
  /** The coach's answer; the last move has none. */
  reply?: string;
}

export interface Lesson {
  /** The learner's and the coach's. */
  setups: readonly [string, string];
  steps: readonly Step[];
}

/** By the name of the game, which is also its family's. */
const BY_GAME: Record<string, Lesson> = {
  stratego: {
    setups: [
      '324S8757M5/96267422B4/5642B3B823/6F3B2B3B25',
      '45686M25B2/852B2S23F6/332B394577/27B2B6B443',
    ],
    steps: [
      { topic: 'step', move: 'f4-f5', reply: 'f7-f6' },
      { topic: 'attack', move: 'f5-f6', reply: 'j7-j6' },
      { topic: 'scout', move: 'b4-b7', reply: 'e7-e6' },
      { topic: 'bomb', move: 'a4-a5', reply: 'e6-e5' },
      { topic: 'marks', move: 'a5-b5', reply: 'e5-e4' },
      { topic: 'spy', move: 'd4-e4', reply: 'j6-j5' },
      { topic: 'approach', move: 'b5-b6', reply: 'j5-i5' },
      { topic: 'miner', move: 'b6-b7', reply: 'i5-i6' },
      { topic: 'flag', move: 'b7-b8' },
    ],
  },
  generals: {
    setups: ['FSPAGSPJP/BM.IPCELP/...KPHD..', 'MEAKISP../BLCPPDP../JFPPHSG..'],
    steps: [
      { topic: 'step', move: 'e3-e4', reply: 'e6-e5' },
      { topic: 'attack', move: 'e4-e5', reply: 'd6-d5' },
      { topic: 'arbiter', move: 'd3-d4', reply: 'd5-d4' },
      { topic: 'spy', move: 'c3-c4', reply: 'i6-i5' },
      { topic: 'private', move: 'c4-d4', reply: 'i5-h5' },
      { topic: 'flag', move: 'a3-a4', reply: 'h5-g5' },
      { topic: 'bluff', move: 'a4-a5', reply: 'g5-g4' },
      { topic: 'guess', move: 'a5-a6', reply: 'g4-h4' },
      { topic: 'run', move: 'a6-a7', reply: 'h4-i4' },
      { topic: 'arrive', move: 'a7-a8' },
    ],
  },
  luzhanqi: {
    setups: ['71394/B.5.3/4B.27/2.6.6/853M1/12MFM', '63612/7.2.5/43.B3/7.8.9/B15MM/42MF1'],
    steps: [
      { topic: 'camp', move: 'c6-b5', reply: 'a7-b8' },
      { topic: 'rail', move: 'a6-a8', reply: 'a9-b10' },
      { topic: 'referee', move: 'a8-a10', reply: 'e7-d8' },
      { topic: 'bomb', move: 'a5-a10', reply: 'c8-c9' },
      { topic: 'engineer', move: 'b6-a11', reply: 'e9-d10' },
      { topic: 'mine', move: 'a11-b11', reply: 'e8-e7' },
      { topic: 'flag', move: 'b11-b12' },
    ],
  },
};

export const LESSONS = new Map(Object.entries(BY_GAME));
