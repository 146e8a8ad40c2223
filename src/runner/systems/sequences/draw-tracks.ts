import { type Matrix, multiply } from '../../../graphics/matrix.ts';
import { Comparison, StencilAction } from '../../../graphics/pipeline.ts';
import type { Value } from '../../../vm/values.ts';
import { framesPerStep } from '../../animation.ts';
import { drawAlone } from '../../drawing/draw-pass.ts';
import { Event } from '../../event-keys.ts';
import type { Instance } from '../../instance.ts';
import { TextElement } from '../../layers/text-element.ts';
import type { Runner } from '../../runner.ts';
import type { Pose } from './evaluate.ts';
import { TrackType } from './sequence-structs.ts';
import { fieldsOf } from './struct-fields.ts';

export interface Stage {
  /** From the element to the room. */
  readonly matrix: Matrix;
  /** By their keys' data. */
  readonly actors: ReadonlyMap<Value, Instance>;
  /** How many clipping masks lie around. */
  readonly maskDepth: number;
}

export function drawPoses(run: Runner, poses: readonly Pose[], stage: Stage): void {
  const { graphics } = run;
  const { transform } = graphics;
  for (const pose of poses.toReversed()) {
    if (!pose.isShown) continue;
    const actor = stage.actors.get(pose.data);
    if (actor?.active && actor.visible) {
      drawAlone(run, actor, Event.draw);
      run.events.setDrawSource(undefined, Event.draw);
    } else if (pose.type === TrackType.Graphic || pose.type === TrackType.Text) {
      graphics.transform = transform.withWorld(multiply(multiply(pose.matrix, stage.matrix), transform.world));
      (pose.type === TrackType.Text ? drawText : drawSprite)(run, pose);
      graphics.transform = transform;
    } else if (pose.type === TrackType.Particle) run.notice('sequence-tracks');
    else if (pose.type === TrackType.ClipMask) drawClipped(run, pose.parts, stage);
    else drawPoses(run, pose.parts, stage);
  }
}

function drawSprite(run: Runner, { data, look, colour, alpha, age }: Pose): void {
  const sprite = run.graphics.sprites.get(fieldsOf(run).number(data, 'spriteIndex', -1));
  if (!sprite) return;
  const frame = look.imageIndex ?? age * look.imageSpeed * framesPerStep(run, sprite);
  run.graphics.images.sprite(sprite, frame).draw(0, 0, 1, 1, 0, colour, alpha);
}

function drawText(run: Runner, { data, look, colour, alpha }: Pose): void {
  const fields = fieldsOf(run);
  const element = Object.assign(new TextElement(), look.text, {
    isInSequence: true,
    colour,
    alpha,
    text: run.vm.display(fields.get(data, 'text')),
    font: fields.number(data, 'fontIndex', -1),
    wrap: fields.number(data, 'wrap') > 0,
    horizontalAlign: fields.number(data, 'alignmentH'),
    verticalAlign: fields.number(data, 'alignmentV'),
  });
  element.draw(run, { x: 0, y: 0 });
}

/** The mask raises the stencil by one, the subject is drawn where it did, and the mask lowers it again. */
function drawClipped(run: Runner, parts: readonly Pose[], stage: Stage): void {
  const { gpu } = run.graphics;
  const { state } = gpu;
  const { maskDepth } = stage;
  const pass = (type: number, reference: number, action: number): void => {
    gpu.setPipeline('stencil', true);
    gpu.setPipeline('stencilFunction', Comparison.equal);
    gpu.setPipeline('stencilReference', reference);
    gpu.setPipeline('stencilPass', action);
    if (type === TrackType.ClipMask_Mask) {
      gpu.set('alphaTest', true);
      gpu.set('colourMask', 0);
    }
    const drawn = parts.filter((part) => part.type === type);
    drawPoses(run, drawn, { ...stage, maskDepth: maskDepth + 1 });
    gpu.state = state;
  };
  pass(TrackType.ClipMask_Mask, maskDepth, StencilAction.raise);
  pass(TrackType.ClipMask_Subject, maskDepth + 1, StencilAction.keep);
  pass(TrackType.ClipMask_Mask, maskDepth + 1, StencilAction.lower);
}
