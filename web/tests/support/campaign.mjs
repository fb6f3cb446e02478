// Campaigns for tests: saves that start at a chosen point, and the steps that every test takes.
import { seatRequest, Table } from './table.mjs';

export const MAP_FILE = new URL('../../../games/maps/shattered-lands.map', import.meta.url);

/** The text of a save on the built-in map. `settings` and `steps` are its lines. */
async function saveWith(server, { settings = [], steps }) {
  const body = { contest: 'campaign', seats: [{ kind: 'me' }, { kind: 'me' }] };
  const { table, token } = await server.call('/campaigns', { body });
  const { text } = await server.call(`/tables/${table}/save`, { token });
  const [version, ...lines] = text.split('\n');
  const map = lines.filter((line) => line.startsWith('|'));
  return [version, ...settings, ...map, ...steps, 'end', ''].join('\n');
}

/** A keeper's steps for battles such as [16, 'good']: the target, then who won. */
export function entered(...battles) {
  return battles.flatMap(([target, winner]) => [`target ${target}`, `result ${winner}`]);
}

export async function importCampaign(server, seats, save) {
  const requests = seats.map(seatRequest);
  const body = { contest: 'campaign', seats: requests, save: await saveWith(server, save) };
  const { table, token } = await server.call('/campaigns', { body });
  return Table.at(server, table, token);
}

export function territory(player, name) {
  return player.page.locator(`[data-territory][aria-label^="${name},"]`);
}

export function seesHolder(player, name, side) {
  return territory(player, name)
    .and(player.page.locator(`[aria-label*="Held by ${side}"]`))
    .waitFor();
}

export async function attack(player, name) {
  await territory(player, name).click();
  await player.press(`Attack ${name}`);
}
