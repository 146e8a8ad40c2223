import type { Area } from '../area.ts';
import { type Batch, Topology, Vertex } from '../backend.ts';
import { mixPacked } from '../colour.ts';
import { defaultGpuState } from '../gpu.ts';
import type { Texture } from '../textures.ts';
import { Transform } from '../transform.ts';
import {
  ClearDepthWords,
  ClearWords,
  CommandKind,
  type DisplayList,
  GroupWords,
  Header,
  type Mesh,
  MeshWords,
  QuadWords,
  VerticesWords,
} from './display-list.ts';
import type { GroupSink, Issuer, Pose } from './group.ts';
import { Quad } from './quad.ts';

const { fround } = Math;

/** A draw call. It is valid only while a sink is being told of it. */
export interface Call extends Issuer {
  /** Where its command starts in the list. */
  readonly command: number;
  /** Tells it from the others that the same reader has read. */
  readonly serial: number;
  readonly label: string;
}

/** Receives a list's geometry. One call may give many batches. */
export interface CommandSink {
  clear(area: Area, colour: number, call: Call): void;
  clearDepth?(area: Area, depth: number | undefined, stencil: number | undefined): void;
  draw(batch: Batch, texture: Texture | undefined, call: Call): void;
}

type Open<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

/** Sends a list's commands, from the word `from` on, to a sink. */
export function replay(list: DisplayList, from: number, sink: CommandSink): void {
  const reader = new CommandReader(list, sink);
  for (let at = from; at < list.length; at += list.ints[at + Header.length]) reader.read(at);
}

function areaIn(ints: Int32Array, at: number): Area {
  return { left: ints[at], top: ints[at + 1], right: ints[at + 2], bottom: ints[at + 3] };
}

/** Expands commands, in any order. */
export class CommandReader implements GroupSink {
  readonly quad = new Quad();
  private readonly list: DisplayList;
  private readonly sink: CommandSink;
  private readonly cornerColours = new Int32Array(4);
  private readonly corners: Open<Batch>;
  private readonly call: Open<Call> = { command: 0, serial: 0, label: '', object: -1, instance: -1, event: -1 };

  constructor(list: DisplayList, sink: CommandSink) {
    this.list = list;
    this.sink = sink;
    const ints = new Int32Array(4 * Vertex.size);
    const floats = new Float32Array(ints.buffer);
    const transform = Transform.over({ width: 1, height: 1 });
    this.corners = {
      topology: Topology.quads,
      ints,
      floats,
      start: 0,
      end: ints.length,
      gpu: defaultGpuState,
      transform,
      shading: undefined,
      geometry: undefined,
      isTile: false,
    };
  }

  read(command: number): void {
    const { list, corners, call } = this;
    const { ints, floats } = list;
    const at = command + Header.size;
    const texture = list.textures.entries[ints[command + Header.texture]];
    call.command = command;
    call.object = ints[command + Header.object];
    call.instance = ints[command + Header.instance];
    call.event = ints[command + Header.event];
    this.beginCall(list.labels.entries[ints[command + Header.label]] ?? '');
    corners.gpu = list.gpuStates.entries[ints[command + Header.state]] ?? corners.gpu;
    corners.transform = list.transforms.entries[ints[command + Header.state]] ?? corners.transform;
    this.quad.sumsExactly = corners.transform.device.isDirect3d9;
    corners.shading = list.shadings.entries[ints[command + Header.state]];
    switch (ints[command + Header.kind]) {
      case CommandKind.clear: {
        this.sink.clear(areaIn(ints, at + ClearWords.area), ints[at + ClearWords.colour], call);
        break;
      }
      case CommandKind.clearDepth: {
        const [depth, stencil] = [floats[at + ClearDepthWords.depth], ints[at + ClearDepthWords.stencil]];
        this.sink.clearDepth?.(
          areaIn(ints, at + ClearDepthWords.area),
          depth < 0 ? undefined : depth,
          stencil < 0 ? undefined : stencil,
        );
        break;
      }
      case CommandKind.geometry:
        this.sink.draw({ ...corners, geometry: list.geometries.entries[ints[at]] }, texture, call);
        break;
      case CommandKind.quad:
        this.readGrid(ints, floats, at, texture);
        break;
      case CommandKind.vertices: {
        const topology = ints[at + VerticesWords.topology] as Topology;
        const [start, end] = [at + VerticesWords.size, command + ints[command + Header.length]];
        this.sink.draw({ ...corners, topology, ints, floats, start, end }, texture, call);
        break;
      }
      case CommandKind.group:
        this.quad.floats[QuadWords.z] = floats[at + GroupWords.z];
        list.groups.entries[ints[at + GroupWords.group]]?.expand(this);
        break;
      default:
        this.readMesh(at);
    }
  }

  private readGrid(ints: Int32Array, floats: Float32Array, at: number, texture: Texture | undefined): void {
    const { corners } = this;
    const grid = at + QuadWords.grid;
    for (let column = 0; column < ints[grid]; column++) {
      for (let row = 0; row < ints[grid + 1]; row++) {
        for (let corner = 0; corner < 4; corner++) {
          const vertex = corner * Vertex.size;
          corners.floats[vertex + Vertex.x] = floats[at + corner * 2] + column * floats[grid + 2];
          corners.floats[vertex + Vertex.y] = floats[at + corner * 2 + 1] + row * floats[grid + 3];
          corners.floats[vertex + Vertex.z] = floats[at + QuadWords.z];
          corners.floats[vertex + Vertex.u] = floats[at + QuadWords.texels + (corner === 1 || corner === 2 ? 2 : 0)];
          corners.floats[vertex + Vertex.v] = floats[at + QuadWords.texels + (corner < 2 ? 1 : 3)];
          corners.ints[vertex + Vertex.colour] = ints[at + QuadWords.colours + corner];
        }
        this.sink.draw(corners, texture, this.call);
      }
    }
  }

  addTile(texture: Texture, label: string): void {
    this.beginCall(label);
    this.corners.isTile = true;
    this.readGrid(this.quad.ints, this.quad.floats, 0, texture);
    this.corners.isTile = false;
  }

  addMesh(mesh: Mesh, label: string, issuer: Issuer, pose: Pose, z: number, colour: number): void {
    const { call } = this;
    this.beginCall(label);
    call.object = issuer.object;
    call.instance = issuer.instance;
    call.event = issuer.event;
    this.quad.anchor(pose.x, pose.y, fround(pose.angle));
    this.quad.floats[QuadWords.z] = z;
    for (let corner = 0; corner < 4; corner++) this.cornerColours[corner] = colour;
    this.readPieces(mesh, fround(pose.scaleX), fround(pose.scaleY), this.cornerColours, 0);
  }

  private beginCall(label: string): void {
    this.call.serial++;
    this.call.label = label;
  }

  private readMesh(at: number): void {
    const { ints, floats, meshes } = this.list;
    const mesh = meshes.entries[ints[at + MeshWords.mesh]];
    this.quad.anchor(floats[at + MeshWords.x], floats[at + MeshWords.y], floats[at + MeshWords.angle]);
    this.quad.floats[QuadWords.z] = floats[at + MeshWords.z];
    if (mesh)
      this.readPieces(mesh, floats[at + MeshWords.scaleX], floats[at + MeshWords.scaleY], ints, at + MeshWords.colours);
  }

  /** The quad has its anchor and z, and `ints` the corners' colours from `colours` on. */
  private readPieces(mesh: Mesh, scaleX: number, scaleY: number, ints: Int32Array, colours: number): void {
    const { quad } = this;
    const topLeft = ints[colours];
    const topRight = ints[colours + 1];
    const bottomRight = ints[colours + 2];
    const bottomLeft = ints[colours + 3];
    for (const piece of mesh.quads()) {
      quad.place(piece.x * scaleX, piece.y * scaleY, piece.width * scaleX, piece.height * scaleY);
      quad.texels(piece.u, piece.v, piece.u + piece.texelsWide, piece.v + piece.texelsHigh);
      quad.ints[QuadWords.colours] = mixPacked(topLeft, topRight, piece.fadeLeft);
      quad.ints[QuadWords.colours + 1] = mixPacked(topLeft, topRight, piece.fadeRight);
      quad.ints[QuadWords.colours + 2] = mixPacked(bottomLeft, bottomRight, piece.fadeRight);
      quad.ints[QuadWords.colours + 3] = mixPacked(bottomLeft, bottomRight, piece.fadeLeft);
      this.readGrid(quad.ints, quad.floats, 0, piece.texture);
    }
  }
}
