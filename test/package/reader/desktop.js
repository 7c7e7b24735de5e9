// A desktop of the tests' own, with Orca on it. It shares no screen, bus or settings with the user's.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { recordSpeech } from './speech.js';
import { until } from './wait.js';

const run = promisify(execFile);

/** Orca's defaults, but that it does not echo keys, or read a whole page out when it loads. */
const ORCA_SETTINGS = { enableKeyEcho: false, sayAllOnLoad: false, pageSummaryOnLoad: false };

function writeOrcaSettings(folder) {
  const settings = { general: ORCA_SETTINGS, profiles: { default: {} }, pronunciations: {}, keybindings: {} };
  mkdirSync(folder);
  writeFileSync(join(folder, 'user-settings.conf'), JSON.stringify(settings));
}

/** Ends a program, and whatever it started. */
function endGroup({ pid }) {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

export class Desktop {
  home = mkdtempSync(join(tmpdir(), 'suan-pan-reader-'));
  env = {
    PATH: process.env.PATH,
    HOME: this.home,
    TMPDIR: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    // Firefox and Chromium each look at one of these before they tell a screen reader anything.
    GNOME_ACCESSIBILITY: '1',
    ACCESSIBILITY_ENABLED: '1',
  };
  #programs = [];
  #speech;

  /** All that Orca has said, oldest first. */
  get transcript() {
    return this.#speech.transcript;
  }

  async start() {
    // The programs are in groups of their own, so Ctrl+C does not reach them.
    process.once('exit', () => this.stop());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

    // With -r, a key does not repeat when a busy machine is slow to let go of it.
    const screen = ['-displayfd', '1', '-screen', '0', '1000x1000x24', '-nolisten', 'tcp', '-noreset', '-r'];
    this.env.DISPLAY = `:${await this.#launch('Xvfb', screen)}`;
    const bus = ['--print-address', '--config-file', fileURLToPath(new URL('bus.conf', import.meta.url))];
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#launch('dbus-daemon', bus);
    await this.#startAccessibilityBus();
    // Orca reads only the active window, and it takes a window manager to make one active.
    await this.#launch('openbox', ['--startup', 'echo ready']);
    await this.#startOrca();
  }

  /** Presses keys on the X server, by xdotool's names. Orca would not see keys that Puppeteer sent. */
  async press(...keys) {
    await run('xdotool', ['key', ...keys], { env: this.env });
  }

  /** Clicks near the bottom right of the screen, which is 1000 px square. */
  async clickCorner() {
    await run('xdotool', ['mousemove', '950', '950', 'click', '1'], { env: this.env });
  }

  stop() {
    for (const program of this.#programs.splice(0).reverse()) endGroup(program);
    this.#speech?.close();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async #startAccessibilityBus() {
    const question = [
      '--session',
      '--print-reply',
      '--dest=org.a11y.Bus',
      '/org/a11y/bus',
      'org.a11y.Bus.GetAddress',
    ];
    const answers = () => run('dbus-send', question, { env: this.env }).catch(() => false);
    await this.#launch('/usr/libexec/at-spi-bus-launcher', ['--launch-immediately', '--a11y=1'], answers);
  }

  async #startOrca() {
    const socket = join(this.home, 'speech');
    const settings = join(this.home, 'orca');
    this.#speech = await recordSpeech(socket);
    this.env.SPEECHD_ADDRESS = `unix_socket:${socket}`;
    writeOrcaSettings(settings);
    const hasSpoken = () => this.transcript.length > 0;
    await this.#launch('orca', ['--disable', 'braille', '--user-prefs', settings], hasSpoken);
  }

  /** Starts a program and waits until it is ready, which for most is when they print a line. Returns that line. */
  async #launch(name, args, isReady = (printed) => printed.includes('\n')) {
    const program = spawn(name, args, { env: this.env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.#programs.push(program);
    let printed = '';
    let errors = '';
    program.stdout.on('data', (text) => (printed += text));
    program.stderr.on('data', (text) => (errors += text));
    program.on('error', (error) => (errors += error.message));

    const hasEnded = () => program.exitCode !== null;
    const isInTime = await until(() => hasEnded() || isReady(printed));
    assert.ok(isInTime && !hasEnded(), `${name} did not start. See CONTRIBUTING.md.\n${printed}${errors}`);
    return printed.trim();
  }
}
