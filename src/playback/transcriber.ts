import { RecordingWriter } from '../recording/writer.ts';
import type { Playback } from './playback.ts';

/** Writes down the input and the GML that a run is given, as a recording that plays it again. */
export class Transcriber extends RecordingWriter {
  private readonly playback: Playback;
  private writtenFrame = 0;

  constructor(playback: Playback) {
    super();
    this.playback = playback;
    for (const text of playback.recording.earlyAnswers) this.input(0, { kind: 'answer', text });
  }

  /** Call after each frame, also one that failed: its input belongs in the recording most of all. */
  catchUp(): void {
    const { frame, statements, input } = this.playback;
    if (frame === this.writtenFrame) return;
    for (const { text } of statements) this.gml(frame, text);
    for (const event of input) this.input(frame, event);
    this.writtenFrame = frame;
  }
}
