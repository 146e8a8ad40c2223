import { Coverage, formatLcov } from '../inspect/coverage.ts';
import { GmlProfiler } from '../inspect/profile.ts';
import type { Outputs } from '../io/write-files.ts';
import type { Playback } from '../playback/index.ts';
import type { Job } from './job.ts';
import { portablePath } from './repro.ts';

/** The coverage and the profile of a job, where it asks for them. */
export class Measures {
  private readonly job: Job;
  private readonly outputs: Outputs;
  private readonly coverage = new Coverage();
  private readonly profiler = new GmlProfiler();

  constructor(job: Job, outputs: Outputs) {
    this.job = job;
    this.outputs = outputs;
  }

  attach(playback: Playback): void {
    if (this.job.coverage) this.coverage.attach(playback);
    if (this.job.profile) this.profiler.attach(playback);
  }

  async around<Result>(play: () => Promise<Result>): Promise<Result> {
    const { coverage, profile } = this.job;
    for (const path of [coverage, profile]) if (path) this.outputs.check(path);
    if (profile) await this.profiler.start();
    const result = await play();
    if (profile) this.outputs.write(profile, await this.profiler.stop());
    if (coverage) this.outputs.write(coverage, formatLcov(this.coverage.result(portablePath)));
    return result;
  }
}
