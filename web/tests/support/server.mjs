// Runs the real program for a test, on a free port and with a database of its own.
import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** The browser maps this name to loopback. A page from it is not a secure context. */
export const PHONE_HOST = 'phone.test';

export const PROGRAM =
  process.env.REDOUBT ?? fileURLToPath(new URL('../../../build/redoubt', import.meta.url));

// Below the range from which the system hands out ports, so that no other test's socket can take
// one before its server starts, or while it is down.
const FIRST_PORT = 10000;
const PORT_COUNT = 20000;

async function freePort() {
  for (;;) {
    const port = FIRST_PORT + randomInt(PORT_COUNT);
    const probe = createServer().listen(port, '127.0.0.1');
    try {
      await once(probe, 'listening');
    } catch (error) {
      if (error.code === 'EADDRINUSE') continue;
      throw error;
    }
    await new Promise((resolve) => probe.close(resolve));
    return port;
  }
}

export class Server {
  /** With `shared`, the server also answers to PHONE_HOST and gives that name in invitations. */
  static async start({ shared = false, args = [] } = {}) {
    const server = new Server();
    const port = await freePort();
    server.folder = await mkdtemp(join(tmpdir(), 'redoubt-web-'));
    server.url = `http://127.0.0.1:${port}`;
    server.phoneUrl = `http://${PHONE_HOST}:${port}`;
    server.args = ['serve', '--port', String(port), '--db', join(server.folder, 'games.db')];
    server.args.push(...(shared ? ['--public-url', server.phoneUrl] : []), ...args);
    await server.launch();
    return server;
  }

  /** After kill(), this brings the server back with the same port and database. */
  async launch() {
    this.process = spawn(PROGRAM, this.args, { stdio: ['ignore', 'pipe', 'inherit'] });
    await new Promise((resolve, reject) => {
      createInterface({ input: this.process.stdout }).once('line', resolve);
      this.process.once('error', reject);
      this.process.once('exit', (status) => reject(new Error(`the server ended with ${status}`)));
    });
  }

  async kill() {
    if (this.process.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async stop() {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }

  /** One call of the JSON API; a POST if there is a body. */
  async call(path, { body, token } = {}) {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        'Content-Type': 'application/json',
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
    });
    const reply = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(reply)}`);
    return reply;
  }
}
