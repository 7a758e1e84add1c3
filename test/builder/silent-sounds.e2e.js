import { test } from 'node:test';
import { choose, goTo, openBuilder, pasteCards } from '../support/builder.js';
import { wav } from '../support/files.js';

test('the author is told of a sound that older iPads do not play, by its content and not its name', async () => {
  const builder = await openBuilder('Cards');
  const recorded = await builder.evaluate(async () => {
    const context = new AudioContext();
    const [tone, sink] = [context.createOscillator(), context.createMediaStreamDestination()];
    tone.connect(sink);
    tone.start();
    const recorder = new MediaRecorder(sink.stream, { mimeType: 'audio/webm' });
    const chunks = [];
    recorder.ondataavailable = ({ data }) => chunks.push(data) === 4 && recorder.stop();
    await new Promise((onstop) => Object.assign(recorder, { onstop }).start(100));
    return [...new Uint8Array(await new Blob(chunks).arrayBuffer())];
  });
  const files = { 'cat.ogg': wav([new Float32Array(800)], 8000), 'dog.mp3': Buffer.from(recorded) };
  await choose(builder, 'Drop files, or choose them', files);
  await builder.getByText('On older iPads and iPhones, the sound on card 2 will be silent').waitFor();
  await goTo(builder, 'Looks');
  await choose(builder, 'Add your own track', { 'tune.weba': files['dog.mp3'] });
  await builder.getByText('On older iPads and iPhones, the music will be silent').waitFor();
  await goTo(builder, 'Share');
  await builder.getByText('the sound on card 2 and the music will be silent').waitFor();
});

test('an Ogg file at a web address is told of too', async () => {
  const builder = await openBuilder('Cards');
  await pasteCards(builder, 'cat\thttps://example.org/cat.mp3\ndog\thttps://example.org/dog.ogg?v=2');
  await builder.getByText('the sound on card 2 will be silent').waitFor();
});
