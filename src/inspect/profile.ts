// V8's own profile of a run, cut down to the GML functions and renamed after them.

import type { Profiler } from 'node:inspector';
import type { Playback } from '../playback/index.ts';
import type { CallStacks } from '../vm/call-stack.ts';

export class GmlProfiler {
  private readonly stacks: CallStacks[] = [];
  private session: import('node:inspector/promises').Session | undefined = undefined;

  readonly attach = ({ run }: Playback): void => {
    this.stacks.push(run.vm.stacks);
  };

  async start(): Promise<void> {
    this.session = new (await import('node:inspector/promises')).Session();
    this.session.connect();
    await this.session.post('Profiler.enable');
    await this.session.post('Profiler.setSamplingInterval', { interval: 200 });
    await this.session.post('Profiler.start');
  }

  /** The text of a `.cpuprofile`. A builtin's time is its caller's own, and time outside GML is the runner's. */
  async stop(): Promise<string> {
    const { profile } = (await this.session?.post('Profiler.stop')) ?? {};
    this.session?.disconnect();
    const all = new Map(profile?.nodes.map((node) => [node.id, node]));
    const nodes: Profiler.ProfileNode[] = [];
    const add = (parent: Profiler.ProfileNode | undefined, functionName: string, url = '', lineNumber = -1) => {
      const twin = parent?.children
        ?.map((id) => nodes[id - 1])
        .find((it) => it.callFrame.functionName === functionName);
      const callFrame = { functionName, scriptId: '0', url, lineNumber, columnNumber: -1 };
      const node = twin ?? { id: nodes.length + 1, callFrame, hitCount: 0, children: [] };
      if (!twin) parent?.children?.push(node.id);
      if (!twin) nodes.push(node);
      return node;
    };
    const root = add(undefined, '(root)');
    const runner = add(root, '(runner)');
    const kept = new Map<number, Profiler.ProfileNode>();
    const waiting = profile ? [{ node: profile.nodes[0], parent: root }] : [];
    for (const { node, parent } of waiting) {
      const entry = this.stacks.at(-1)?.entryIn(node.callFrame.url);
      const line = entry?.block.instructions().find(({ address }) => address >= entry.offset)?.line ?? 0;
      const own = entry ? add(parent, entry.name, entry.block.sourceFile, line - 1) : parent;
      kept.set(node.id, own === root ? runner : own);
      for (const child of node.children ?? []) waiting.push({ node: all.get(child) as typeof node, parent: own });
    }
    const samples = profile?.samples?.map((id) => kept.get(id) ?? runner) ?? [];
    for (const node of samples) node.hitCount = (node.hitCount ?? 0) + 1;
    return JSON.stringify({ ...profile, nodes, samples: samples.map(({ id }) => id) });
  }
}
