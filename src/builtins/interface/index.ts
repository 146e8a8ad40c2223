// Flex panels and UI layers.

import { UiLayers } from '../../runner/interface/ui-layers.ts';
import type { Layer } from '../../runner/layers/layer.ts';
import { builtin, instanceVariable, type Subject } from '../kit/declare.ts';
import { layer } from '../rooms/layers.ts';
import { flexPanelBuiltins, nodeHandle } from './flex-panels.ts';

/** As the `colspace` constants count. */
const spaceOf = (it: Layer | undefined): number => [undefined, 'viewports', 'display'].indexOf(it?.space);

export const userInterface: Subject = {
  functions: [
    flexPanelBuiltins,
    [
      builtin('layer_get_type', [layer], (_, it) => (it ? 1 + spaceOf(it) : -1)),
      builtin('layer_get_flexpanel_node', [layer], (run, it) => nodeHandle(run, run.started(UiLayers)?.rootOf(it))),
    ],
  ],
  variables: [
    [
      instanceVariable('on_ui_layer', (_, it) => Number(it.layer?.space !== undefined)),
      instanceVariable('collision_space', (_, it) => spaceOf(it.layer)),
    ],
  ],
};
