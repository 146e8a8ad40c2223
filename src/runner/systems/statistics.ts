import type { Runner } from '../runner.ts';

/** Nothing is sent. But the runner's one report takes a number from the game's random stream, and so does this. */
export class Statistics {
  private isDue: boolean;
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
    this.isDue = run.game.general.sendsStatistics === true;
  }

  send(): void {
    if (this.isDue) this.run.random.next();
    this.isDue = false;
  }
}
