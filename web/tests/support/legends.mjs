// Playing Legends: which choice to make, and the taps that make it in the page.
const JOURNEYS = ['move', 'charge', 'slash', 'diag', 'quick', 'fly', 'hop', 'put', 'swap'];
const LISTED_PROMPTS = ['window', 'guard', 'end'];

export function handIn(table, seat, army) {
  return table.command(seat, { type: 'setup', text: army });
}

/** A guess that the page offers is one that the defender could be. */
export function isOffered({ view }, { kind, rank }) {
  const defender = view.pieces.find(({ id }) => id === view.legends.fight?.defender);
  return kind !== 'guess' || defender.could_be.includes(rank);
}

/** An attack if there is one, and otherwise the move that comes nearest to one. */
export function recklessChoice(table, { view, viewer, choices }) {
  const { squares } = table.rules;
  const enemies = view.pieces.filter(({ seat, square }) => square !== null && seat !== viewer);
  const gap = ({ to }) =>
    Math.min(
      ...enemies.map(({ square }) =>
        Math.hypot(squares[square].x - squares[to].x, squares[square].y - squares[to].y),
      ),
    );
  if (view.legends.prompt.kind !== 'turn') {
    return choices.findLast((choice) => isOffered({ view }, choice));
  }
  const moves = choices.filter(({ kind }) => JOURNEYS.includes(kind));
  const nearest = moves.sort((a, b) => gap(a) - gap(b));
  if (nearest.length === 0) return choices[0];
  // Varying the pick keeps a piece from shuttling behind water.
  return nearest[
    gap(nearest[0]) === 0 ? 0 : Math.floor(Math.random() * Math.min(3, nearest.length))
  ];
}

function userOf({ kind, from, to, target }) {
  return kind === 'move-again' && target !== to ? target : from;
}

/** Makes one choice as a person would, once the page shows the snapshot's question. */
export async function answerInPage(player, table, { view, choices }, choice) {
  const { kind, from, to, word } = choice;
  const { prompt } = view.legends;
  const tap = (...squares) => player.tap(...squares.map((at) => table.rules.squares[at].name));
  const press = (wanted) => player.click(player.page.locator(`[data-word="${wanted}"]`));
  const shown = `[data-shown-ply="${view.state.ply}"] [data-prompt="${prompt.kind}"]`;
  await player.page.locator(shown).waitFor();

  if (kind === 'guess') await player.press('Choose a name');
  if (to === undefined || LISTED_PROMPTS.includes(prompt.kind)) return press(word);
  if (kind === 'pick' || kind === 'empty') return tap(to).then(() => press(word));
  if (JOURNEYS.includes(kind)) {
    await tap(from, to);
    const ways = choices.filter(
      (other) => JOURNEYS.includes(other.kind) && other.from === from && other.to === to,
    );
    return ways.length > 1 || kind === 'swap' ? press(word) : undefined;
  }

  const user = userOf(choice);
  const belongs = (other) =>
    userOf(other) === user && ['kind', 'rank', 'number'].every((key) => other[key] === choice[key]);
  const option = choices.find(belongs);
  if (user !== undefined) await tap(user);
  await press(option.word);
  if (kind === 'move-again') await tap(from);
  const alone = from === to && choices.filter(belongs).length === 1;
  return alone ? undefined : tap(to);
}

/** Plays through the API until a snapshot, seen by the seat to move, fits. Null if none does. */
export async function playUntil(tables, fits, choose = recklessChoice) {
  for (let seat = 0; ;) {
    const snapshot = await tables[seat].snapshot(seat);
    const { phase, to_move: toMove } = snapshot.view.state;
    if (phase === 'over') return null;
    if (toMove !== seat) seat = toMove;
    else if (fits(snapshot, tables[seat])) return snapshot;
    else
      await tables[seat].command(seat, { type: 'play', word: choose(tables[seat], snapshot).word });
  }
}
