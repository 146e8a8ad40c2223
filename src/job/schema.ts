import * as z from 'zod';
import { InputError } from '../game/errors.ts';
import { checkOptions, expandFrames } from '../playback/index.ts';
import { OutputWatch } from './output-checks.ts';

/** A field that takes several forms, with the words that say so when it has none of them. */
function anyOf<const Forms extends readonly z.ZodType[]>(expected: string, forms: Forms): z.ZodUnion<Forms> {
  return z.union(forms, { error: `expected ${expected}` });
}

const count = z.int().min(0);
const filled = z.string().min(1, { error: 'expected some text, but it is empty' });
const path = filled;
const texts = anyOf('a text or a list of texts', [z.string(), z.array(z.string())]);
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const pairs = anyOf('an object, or "NAME=VALUE" texts', [
  z.string(),
  z.array(z.string()),
  z.record(z.string(), scalar),
]);
const size = anyOf('a size such as "1280x720"', [z.string(), z.tuple([count, count])]);
const frame = z.union([z.number(), z.string()]);
const frames = anyOf('a list of frames such as [1, "600-9000:600"]', [z.number(), z.string(), z.array(frame)]);

const jobFields = z
  .strictObject({
    game: path.describe('A data file, a project, or a folder or archive that holds one.'),
    recording: path.describe('The input to play back.'),
    frames: frames.describe("The frames to check. By default, the recording's captures."),
    golden: path.describe('The expected pictures: %d is the frame, %s the name of a capture.'),
    output: path.describe('A file of the exact lines that the game must print.'),
    state: path.describe('A golden of the watched values on every frame.'),
    watch: texts.describe('The values of the state golden, such as "obj_hero.y" and "global.hp".'),
    cases: filled.describe("Matches the lines of the game's own unit tests, with the groups status and name."),
    surface: count.describe('Compares this surface instead of the window; 0 is the application surface.'),
    tolerance: count.max(255).describe('The difference allowed in each channel.'),
    maxDiffPixels: count.describe('The pixels allowed beyond the tolerance.'),
    ignore: z.array(z.array(count).length(4)).describe('Rectangles to skip, each [x, y, width, height].'),
    threshold: z.number().min(0).max(1).describe("Switches to pixelmatch's perceptual measure."),
    ignoreAntialiasing: z.boolean().describe('With a threshold, skips anti-aliased pixels.'),
    expect: texts.describe('Regular expressions that some line of output must match.'),
    failOn: texts.describe('Regular expressions that no line of output may match.'),
    until: texts.describe('Stops after the frame in which a line matches.'),
    seed: z.int().describe("The game's first random seed."),
    rng: z.enum(['official', 'butterscotch']).describe('The random generator.'),
    saveFolder: path.describe('Saved files that the game starts with.'),
    saveOut: path.describe('Where to write what the game saved.'),
    dumpState: path.describe('Where to write the state at each listed frame.'),
    room: filled.describe('The room to go to once the first has started.'),
    eval: texts.describe('GML to run once the first room has started, before frame 1.'),
    backend: z.enum(['exact', 'canvas']).describe('The rasteriser.'),
    eager: z.boolean().describe('Rasterises every frame.'),
    noShortcuts: z.boolean().describe('Turns off every optimisation that could change a result.'),
    noCache: z.boolean().describe('Neither reads nor writes the cache.'),
    gmVersion: filled.describe('Overrides the detected GameMaker version.'),
    allowUnknown: z.boolean().describe('Goes on past unknown functions.'),
    allow: texts.describe('The ids of notices despite which a comparison may pass.'),
    stub: pairs.describe('Fixed results for unknown functions, such as "fmod_*=0".'),
    stubNative: z.boolean().describe('Every other native function returns 0 or "".'),
    stubs: path.describe('A GML file whose functions stand in for native or absent ones.'),
    strict: z.boolean().describe('Also fails on wrong numbers of arguments, and on writes to no instance.'),
    hide: texts.describe('Objects, or "particles", whose draws are dropped.'),
    osType: anyOf('a name such as "linux"', [z.string(), z.int()]).describe('The virtual operating system.'),
    windowSize: size.describe("Fixes the window's size."),
    displaySize: size.describe("The virtual display's size."),
    language: filled.describe("The virtual platform's language."),
    gameArgs: texts.describe("The game's command line."),
    env: pairs.describe("The game's environment variables."),
    config: filled.describe("A source project's configuration."),
    particles: z.enum(['private', 'official']).describe('Whose random stream and rules particles follow.'),
    runnerAssets: path.describe('An official runner, from which to read the built-in font and particle shapes.'),
    maxParticles: count.describe('The cap for each particle system.'),
    loseSurfacesAt: frames.describe('Frees every surface before these frames.'),
    trace: texts.describe('What to trace, as KIND or KIND=PATTERN, into trace.jsonl among the results.'),
    traceFrames: frames.describe('Traces only these frames.'),
    limits: pairs.describe('Changes limits by name, such as stepsPerFrame.'),
  })
  .partial();

const testFields = jobFields.extend({
  knownFailure: anyOf('the reason', [z.string(), z.boolean()])
    .describe('Why it fails. It still runs, and fails the suite once it passes.')
    .optional(),
  matrix: z
    .partialRecord(jobFields.keyof(), z.array(z.unknown()).min(1, { error: 'expected at least one value' }))
    .describe('Lists of values by field. Each combination is a test, and {field} in its name or paths is the value.')
    .optional(),
  note: z.string().describe('For people.').optional(),
  timeout: z.number().positive().max(2_000_000).describe('Seconds after which the test is stopped.').optional(),
});

export type TestFields = z.infer<typeof testFields>;

/** As a file has them, where null takes back a default. */
export type WrittenFields = { [Field in keyof TestFields]?: TestFields[Field] | null };

const writtenFields = z.strictObject(
  Object.fromEntries(Object.entries(testFields.shape).map(([name, field]) => [name, field.nullable().optional()])),
);

function checkMatrix(matrix: Record<string, unknown[]>, context: z.RefinementCtx): void {
  for (const [field, values] of Object.entries(matrix)) {
    for (const [at, value] of values.entries()) {
      const { error } = jobFields.superRefine(checkValues).safeParse({ [field]: value });
      if (error) context.addIssue({ code: 'custom', path: ['matrix', field, at], message: error.issues[0].message });
    }
  }
}

/** Reports, against its field, whatever a run would refuse later. */
function checkValues(fields: object, context: z.RefinementCtx): void {
  for (const [field, value] of Object.entries(fields)) {
    if (field === 'matrix') checkMatrix(value ?? {}, context);
    const alone: TestFields = { [field]: value ?? undefined };
    try {
      checkOptions(alone);
      expandFrames(alone.frames);
      new OutputWatch(alone);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: 'custom', path: [field], message: error.message });
    }
  }
}

const version = z.literal(1, { error: 'expected 1, the only version that this release of gmrun reads' });

export const suiteSchema = z
  .strictObject({
    $schema: z.string().optional(),
    version: version.optional(),
    note: z.string().optional(),
    defaults: writtenFields.superRefine(checkValues).optional(),
    tests: z.array(writtenFields.extend({ name: z.string().min(1) }).superRefine(checkValues)).optional(),
  })
  .describe('A gmrun suite. Paths are relative to the file, and may name environment variables.');

export const reproSchema = z.object({
  version,
  root: z.string(),
  options: testFields.extend({ game: path, decideWaits: z.boolean().optional() }),
});

export const drawnSchema = z.object({
  what: z.string(),
  object: z.string().nullable(),
  instance: z.number().nullable(),
  event: z.string().nullable(),
  file: z.string().optional(),
  line: z.number().optional(),
  callers: z.array(z.string()).optional(),
  bounds: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
});

export const sketchSchema = z.object({ version, sketch: z.array(drawnSchema.extend({ look: z.number() })) });

export const stateSchemas = {
  header: z.object({ version, watch: z.array(z.string()) }),
  change: z.object({ frame: count, set: z.record(z.string(), z.unknown()), unset: z.array(z.string()).optional() }),
  end: z.object({ frames: count }),
};

const toleranceFields = {
  tolerance: true,
  maxDiffPixels: true,
  ignore: true,
  threshold: true,
  ignoreAntialiasing: true,
} as const;

/** What the library takes. Its callers may have no type checker. */
export const tolerancesSchema = jobFields.pick(toleranceFields);
export const gameOptionsSchema = jobFields
  .omit(toleranceFields)
  .omit({ game: true, frames: true, golden: true, output: true, surface: true, saveOut: true, dumpState: true })
  .omit({ state: true, watch: true, cases: true, expect: true, failOn: true, until: true })
  .extend({ gamepad: z.boolean().optional() });

function describeIssue(issue: z.core.$ZodIssue): string {
  const place = issue.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  const problem =
    issue.code === 'unrecognized_keys' ? describeUnknown(issue.keys) : issue.message.replace(/^Invalid \w+: /, '');
  return `${place.replace(/^\./, '') || 'top level'}: ${problem}`;
}

function describeUnknown(keys: readonly string[]): string {
  const plain = (name: string): string => name.toLowerCase().replace(/[-_]|s$/g, '');
  const hints = keys.map((key) => {
    const meant = Object.keys(testFields.shape).find((field) => field !== key && plain(field) === plain(key));
    return `unknown field "${key}"${meant ? ` (expected "${meant}")` : ''}`;
  });
  return hints.join(', ');
}

/** A mistake names the file, the field and what was expected. */
export function parseWith<Schema extends z.ZodType>(schema: Schema, value: unknown, file: string): z.infer<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, 10);
  throw new InputError(issues.map((issue) => `${file}, ${describeIssue(issue)}`).join('\n'));
}

/** For editors. */
export function suiteJsonSchema(): object {
  return z.toJSONSchema(suiteSchema, { target: 'draft-7', io: 'input' });
}
