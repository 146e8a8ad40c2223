// Flex panels and UI layers.

import { spaceOf, spaceOfLayer } from '../../runner/collision/spaces.ts';
import { UiLayers } from '../../runner/interface/ui-layers.ts';
import { builtin, instanceVariable, type Subject } from '../kit/declare.ts';
import { layer } from '../rooms/layers.ts';
import { flexPanelBuiltins, nodeHandle } from './flex-panels.ts';

export const userInterface: Subject = {
  functions: [
    flexPanelBuiltins,
    [
      builtin('layer_get_type', [layer], (_, it) => (it ? 1 + spaceOfLayer(it) : -1)),
      builtin('layer_get_flexpanel_node', [layer], (run, it) => nodeHandle(run, run.started(UiLayers)?.rootOf(it))),
    ],
  ],
  variables: [
    [
      instanceVariable('on_ui_layer', (_, it) => Number(it.layer?.space !== undefined)),
      instanceVariable('collision_space', (_, it) => spaceOf(it)),
    ],
  ],
};
