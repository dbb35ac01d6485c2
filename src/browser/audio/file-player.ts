/**
 * Loops the host's own file in an audio element, so that a file on another site needs no CORS headers. iOS ignores
 * that element's volume, so there it goes through `output` instead, if the file's site allows that.
 */
export class FilePlayer {
  private audio: HTMLAudioElement;
  private way: 'direct' | 'routed' | 'unroutable' = 'direct';
  private volume = 1;
  private isPlaying = false;

  constructor(
    readonly url: string,
    private readonly output: GainNode,
    private readonly onError: (url: string) => void,
  ) {
    this.audio = this.open();
  }

  get usesContext(): boolean {
    return this.isPlaying && this.way === 'routed';
  }

  setVolume(volume: number): void {
    if (this.way === 'routed') return;
    // Some versions refuse a volume at once, and others a moment later.
    const wasRefused = this.audio.volume !== this.volume;
    Object.assign(this.audio, { volume: (this.volume = volume), muted: !volume });
    if (this.way === 'direct' && (wasRefused || this.audio.volume !== volume)) this.switchTo('routed');
  }

  play(): void {
    this.isPlaying = true;
    // A missing file is reported by its element, and a pause before the start is no fault.
    if (this.audio.paused && !this.audio.error) this.audio.play().catch(() => {});
  }

  pause(): void {
    this.isPlaying = false;
    this.audio.pause();
  }

  private open(): HTMLAudioElement {
    const audio = Object.assign(new Audio(), {
      loop: true,
      crossOrigin: this.way === 'routed' ? 'anonymous' : null,
      src: this.url,
    });
    if (this.way === 'routed')
      (this.output.context as AudioContext).createMediaElementSource(audio).connect(this.output);
    audio.onerror = () => (this.way === 'routed' ? this.switchTo('unroutable') : this.onError(this.url));
    return audio;
  }

  private switchTo(way: 'routed' | 'unroutable'): void {
    this.audio.onerror = null;
    this.audio.pause();
    this.way = way;
    this.audio = this.open();
    if (this.isPlaying) this.play();
  }
}
