import { FilePlayer } from './file-player.js';
import { render, SAMPLE_RATE, type Phrase } from './synth.js';

/** Built-in phrases, or the URL of the host's own file. */
export type Music = readonly Phrase[] | string;

const buffers = new WeakMap<readonly Phrase[], AudioBuffer>();

function bufferOf(phrases: readonly Phrase[], loop: boolean): AudioBuffer {
  let buffer = buffers.get(phrases);
  if (!buffer) {
    const samples = render(phrases, loop);
    buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    buffers.set(phrases, buffer);
  }
  return buffer;
}

/** The sound of one game. Its audio context sleeps whenever nothing is sounding. */
export class Speaker {
  private readonly context = new AudioContext();
  private readonly output = new GainNode(this.context);
  private readonly sounding = new Set<AudioBufferSourceNode>();
  private music?: Music;
  private tune?: { source: AudioBufferSourceNode; startedAt: number };
  /** Where in the tune to go on from. */
  private tuneOffset = 0;
  private isAwake = true;
  private file?: FilePlayer;
  private volume = 1;

  constructor(private readonly onFileError: (url: string) => void) {
    this.output.connect(this.context.destination);
  }

  setVolume(volume: number): void {
    // Squared, so that the slider's steps sound even.
    this.output.gain.value = this.volume = volume * volume;
    this.file?.setVolume(this.volume);
  }

  playEffect(phrases: readonly Phrase[]): void {
    this.play(bufferOf(phrases, false), false, 0);
  }

  setMusic(music: Music | undefined): void {
    if (music === this.music) return this.keepAwake();
    this.music = music;
    this.file?.pause();
    if (this.tune) {
      this.tuneOffset = this.context.currentTime - this.tune.startedAt;
      this.tune.source.stop();
      this.tune = undefined;
    }
    if (typeof music === 'string') {
      this.playFile(music);
    } else if (music) {
      const buffer = bufferOf(music, true);
      const offset = this.tuneOffset % buffer.duration;
      this.tune = { source: this.play(buffer, true, offset), startedAt: this.context.currentTime - offset };
    }
    this.keepAwake();
  }

  silence(): void {
    this.setMusic(undefined);
    for (const source of this.sounding) source.stop();
  }

  close(): void {
    this.silence();
    void this.context.close();
  }

  private play(buffer: AudioBuffer, loop: boolean, offset: number): AudioBufferSourceNode {
    const { context, sounding } = this;
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    source.onended = () => {
      source.disconnect();
      sounding.delete(source);
      this.keepAwake();
    };
    sounding.add(source);
    this.keepAwake();
    source.connect(this.output);
    source.start(0, offset);
    return source;
  }

  /** The system can suspend the context or pause the file at any time, as iOS does for a call. */
  private keepAwake(): void {
    const { context, file } = this;
    if (typeof this.music === 'string') file?.play();
    const isNeeded = this.sounding.size > 0 || file?.usesContext === true;
    // Both are refused only when the context is closed meanwhile.
    if (isNeeded && (!this.isAwake || context.state !== 'running')) context.resume().catch(() => {});
    if (!isNeeded && this.isAwake) context.suspend().catch(() => {});
    this.isAwake = isNeeded;
  }

  private playFile(url: string): void {
    if (this.file?.url !== url) this.file = new FilePlayer(url, this.output, this.onFileError);
    this.file.setVolume(this.volume);
  }
}
