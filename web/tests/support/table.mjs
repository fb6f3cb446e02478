// A table as a seat's token sees it through the API: for reaching a position without the page, and
// for choosing the moves that a test then makes in the page.
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 15;
const PATIENCE_MS = 120_000;

/** A seat is "me", "open" or the name of a bot. */
export function seatRequest(seat) {
  return ['me', 'open'].includes(seat) ? { kind: seat } : { kind: 'bot', bot: seat };
}

export class Table {
  static async create(server, game, seats, settings = {}) {
    const body = { game, settings, seats: seats.map(seatRequest) };
    const { table, token } = await server.call('/tables', { body });
    return Table.at(server, table, token);
  }

  /** A game between people that has just begun: each seat's table. An army is as for `setUp`. */
  static async begin(server, game, armies, settings) {
    const seats = armies.map((_, seat) => (seat === 0 ? 'me' : 'open'));
    const tables = [await Table.create(server, game, seats, settings)];
    while (tables.length < seats.length) tables.push(await tables[0].join());
    for (const [seat, table] of tables.entries()) await table.setUp(seat, armies[seat]);
    return tables;
  }

  static async at(server, id, token) {
    const rules = await server.call(`/tables/${id}/rules`);
    return Object.assign(new Table(), { server, id, token, rules });
  }

  /** The same table, as held by whoever takes its first open seat. */
  async join() {
    const { token } = await this.server.call(`/tables/${this.id}/join`, { body: {} });
    return Table.at(this.server, this.id, token);
  }

  snapshot(viewer) {
    const query = viewer === undefined ? '' : `?as=${viewer}`;
    return this.server.call(`/tables/${this.id}${query}`, { token: this.token });
  }

  async until(condition) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      const snapshot = await this.snapshot();
      if (condition(snapshot)) return snapshot;
    }
    throw new Error(`the table never came to: ${condition}`);
  }

  square(name) {
    return this.rules.squares.findIndex((square) => square.name === name);
  }

  async command(seat, command) {
    const { serial } = await this.snapshot(seat);
    const body = { seat, serial, ...command };
    await this.server.call(`/tables/${this.id}/commands`, { body, token: this.token });
  }

  /** Hands in a suggested setup, changed to have the given ranks on the given squares. */
  async setUp(seat, wanted = {}) {
    const { pieces } = await this.server.call('/setups/suggest', {
      body: { table: this.id, seat },
    });
    const settled = new Set();
    for (const [squareName, rankName] of Object.entries(wanted)) {
      const rank = this.rules.ranks.findIndex(({ name }) => name === rankName);
      const piece = pieces.find((each) => each.rank === rank && !settled.has(each));
      const occupant = pieces.find((each) => each.square === this.square(squareName));
      if (occupant) occupant.square = piece.square;
      piece.square = this.square(squareName);
      settled.add(piece);
    }
    await this.command(seat, { type: 'setup', pieces });
  }

  /** Plays words such as "a4-a5 a7-a6", each for the seat that is to move. */
  async play(words) {
    for (const word of words.split(' ')) {
      const { view } = await this.snapshot();
      await this.command(view.state.to_move, { type: 'play', word });
    }
  }

  /** A reckless choice, which ends games soon: a fight if there is one, else the nearest to one. */
  bold({ view, viewer, choices }) {
    const { squares, seats } = this.rules;
    const isEnemy = ({ seat, square }) =>
      square !== null && seats[seat]?.team !== seats[viewer].team;
    const enemies = view.pieces.filter(isEnemy).map(({ square }) => squares[square]);
    const gap = ({ to }) =>
      Math.min(...enemies.map(({ x, y }) => Math.hypot(x - squares[to].x, y - squares[to].y)));
    const plain = choices.filter(({ kind }) => kind === 'move' || kind === 'flip');
    if (plain.length === 0) return choices[0];
    const nearest = plain.sort((a, b) => gap(a) - gap(b));
    // Varying the pick keeps a piece from shuttling behind a lake.
    return nearest[gap(nearest[0]) === 0 ? 0 : view.state.ply % Math.min(3, nearest.length)];
  }
}
