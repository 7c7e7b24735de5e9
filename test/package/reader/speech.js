// Stands in for Speech Dispatcher, and writes down what Orca asks it to say. So no sound card is needed, and
// nothing depends on how fast a voice speaks. The protocol is SSIP: https://freebsoft.org/doc/speechd/ssip.html
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { parseFragment } from 'parse5';

/** In a transcript, the place where Orca stopped the voice. */
export const CUT_OFF = '<cut off>';

const QUEUED = ['225-1', '225 OK MESSAGE QUEUED'];

/** Every other command is a setting, and "OK" will do for it. */
const REPLIES = {
  SPEAK: ['230 OK RECEIVING DATA'],
  CHAR: QUEUED,
  KEY: QUEUED,
  HISTORY: ['245-1', '245 OK CLIENT ID SENT'],
  GET: ['251-0', '251 OK GET RETURNED'],
};

const textOf = (node) => node.value ?? node.childNodes.map(textOf).join('');

/** Orca sends SSML, with a mark before each word. */
const wordsOf = (ssml) => textOf(parseFragment(ssml)).replace(/\s+/g, ' ').trim();

function converse(socket, record) {
  const reply = (lines) => socket.write(lines.map((line) => `${line}\r\n`).join(''));
  let message;

  function readCommand(line) {
    const [command, argument] = line.split(' ');
    if (command === 'SPEAK') message = [];
    if (command === 'CHAR' || command === 'KEY') record(argument);
    if (command === 'CANCEL' || command === 'STOP') record(CUT_OFF);
    reply(REPLIES[command] ?? ['200 OK']);
  }

  function readMessage(line) {
    if (line !== '.') return message.push(line);
    record(wordsOf(message.join(' ')));
    message = undefined;
    reply(QUEUED);
  }

  createInterface({ input: socket, crlfDelay: Infinity })
    .on('line', (line) => (message ? readMessage(line) : readCommand(line)))
    // Orca is ended without a goodbye, which resets the connection.
    .on('error', () => socket.destroy());
}

/** Listens on a Unix socket. `transcript` grows by one entry for each thing that is said. */
export async function recordSpeech(path) {
  const transcript = [];
  function record(words) {
    // Stopping a voice that has said nothing since it was last stopped loses nothing.
    const isIdle = transcript.length === 0 || transcript.at(-1) === CUT_OFF;
    if (words && !(words === CUT_OFF && isIdle)) transcript.push(words);
  }
  const server = createServer((socket) => converse(socket, record));
  await once(server.listen(path), 'listening');
  return { transcript, close: () => server.close() };
}
