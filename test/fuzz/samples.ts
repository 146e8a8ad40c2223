import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { everythingFiles } from '../datafile/games.ts';

export type Folder = Record<string, Uint8Array>;

export function once<Result>(make: () => Result): () => Result {
  let made: { result: Result } | undefined;
  return () => {
    made ??= { result: make() };
    return made.result;
  };
}

/** Paths count from the project's root, where npm runs its scripts. */
export function folderAt(root: string): Folder {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).sort();
  const files = paths.filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(files.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(root, path))]));
}

function stored(files: Record<string, unknown>): Folder {
  const bytesOf = (content) =>
    Buffer.from(
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content, null, 1),
    );
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)]));
}

export const everythingProject = (version: string): Folder => stored(everythingFiles(version));

export const oldCode = `globalvar total; total = 0; var i, list = ds_list_create();
  for (i = 0; i < 4; i += 1) { cells[i, 1] = i * 2; ds_list_add(list, i); total += list[| i] div 1; }
  repeat (2) { with (all) { if (x > 3) break; other.y++; } }
  switch (total) { case 6: name = "six"; break; case 7: case "a": exit; default: name = 'none'; }
  do { total -= 1; } until (total < 0 || !(total & 3) xor false)
  while (total < 3) { total = total + 1; if total == 2 continue else cells[@ 0, 1] |= 1 }
  show_debug_message(name + string($ff mod 7));`;

export const newCode = `#macro TWICE 2 *
  enum Kind { a, b = 4, c }
  function Base(n = 1) constructor { size = n; static count = 0; count++; static grow = function(by) { size += by; return self; }; }
  function Child(n) : Base(TWICE n) constructor { parts = [[1, 2], { a: Kind.c, b: undefined }]; }
  function sum() { var all_of = 0; for (var i = 0; i < argument_count; i++) all_of += argument[i]; return all_of; }
  var it = new Child(3).grow(0x10), map = ds_map_create(), grid = ds_grid_create(2, 2);
  it.parts[0][1]++; it.parts[1].b ??= "b"; it[$ "k"] = --it.size; map[? "k"] = #ff8000; grid[# 1, 1] = 5000000000 >> 2;
  try { with (it) { repeat (2) { if (size > 0) throw { why: size }; } } } catch (error) { x = error.why; } finally { y = ~1; }
  switch (it.size % 3) { case Kind.a: break; default: delete it; }
  show_debug_message($"{sum(1, 2.5, true)} {x > 1 && y < 2 ? "a" : @'b'}");`;

const action = (fields: string, value: string): string =>
  `<action>${fields}<useapplyto>-1</useapplyto><whoName>self</whoName>
  <arguments><argument><kind>0</kind><string>${value}</string></argument></arguments></action>`;

/** A GameMaker: Studio 1.4 project with something of every kind. */
export function gmxProject(): Folder {
  const picture = everythingProject('2024.13')['assets/spr/f0.png'];
  return stored({
    'game.project.gmx': `<assets><sprites><sprite>sprites\\spr</sprite></sprites><paths><path>paths\\pth</path></paths>
      <backgrounds><background>background\\bck</background></backgrounds><fonts><font>fonts\\fnt</font></fonts>
      <objects><objects name="group"><object>objects\\obj</object></objects></objects>
      <scripts><script>scripts\\main.gml</script></scripts><rooms><room>rooms\\rm</room></rooms>
      <constants><constant name="LIVES">1 + 2</constant></constants></assets>`,
    'sprites/spr.sprite.gmx': `<sprite><xorig>1</xorig><yorigin>0</yorigin><colkind>0</colkind><coltolerance>0</coltolerance>
      <sepmasks>0</sepmasks><bboxmode>2</bboxmode><bbox_left>0</bbox_left><bbox_right>7</bbox_right><bbox_top>0</bbox_top>
      <bbox_bottom>1</bbox_bottom><width>40</width><height>2</height><frames><frame index="0">a.png</frame></frames></sprite>`,
    'background/bck.background.gmx': '<background><width>40</width><height>2</height><data>a.png</data></background>',
    'fonts/fnt.font.gmx': `<font><size>2</size><image>a.png</image>
      <glyphs><glyph character="65" x="0" y="0" w="1" h="1" shift="2" offset="0"/></glyphs></font>`,
    'sprites/a.png': picture,
    'background/a.png': picture,
    'fonts/a.png': picture,
    'paths/pth.path.gmx':
      '<path><kind>1</kind><closed>-1</closed><precision>4</precision><points><point>0,0,100</point><point>4,4,100</point><point>0,4,50</point></points></path>',
    'scripts/main.gml': oldCode,
    'objects/obj.object.gmx': `<object><spriteName>spr</spriteName><depth>0</depth><parentName>&lt;undefined&gt;</parentName>
      <events><event eventtype="0" enumb="0">
      ${action('<kind>0</kind><exetype>1</exetype><functionname>abs</functionname><isquestion>-1</isquestion>', 'LIVES')}
      ${action('<kind>7</kind><exetype>2</exetype>', 'main(); path_start(pth, 1, 0, false);')}</event></events></object>`,
    'rooms/rm.room.gmx': `<room><width>16</width><height>8</height><speed>30</speed><enableViews>-1</enableViews>
      <backgrounds><background visible="-1" name="bck" x="0" y="0" htiled="-1" vtiled="-1" hspeed="1" stretch="0"/></backgrounds>
      <views><view visible="-1" objName="obj" xview="0" yview="0" wview="16" hview="8" xport="0" yport="0" wport="16" hport="8"/></views>
      <tiles><tile bgName="bck" x="0" y="0" w="2" h="2" xo="0" yo="0" id="10000001" depth="9" scaleX="1" scaleY="1"/></tiles>
      <instances><instance objName="obj" x="1" y="2" scaleX="1" rotation="0" code="n = 1"/></instances></room>`,
  });
}

export const textRecording = `# every kind of line
30 tap enter
60 press right
+45 release right
120 click 320 240
+1 move 3 4
+1 wheel up
wait room rm_level
+5 capture level-start
wait instance obj_boss within 600
wait output "text"
+1 seed 7
+10 type "Ada"
+1 tap key221
+1 press gp_face1
+1 axis gp_axislh -1
+1 answer "yes"
`;

export const butterscotchConf = `tests = [
  { name = "first" // a comment
    commercialGame = false
    butterscotchArgs = ["data.win", "--headless", "--exit-at-frame", 5, "--seed", "0", "--window-size", "64x48",
      "--screenshot", "actual.%d.png", "--screenshot-at-frame", "1", "--playback-inputs", "recording.json"]
    expectedStdoutOutput = [["""Game: a""", "Game: b"]]
    expectedScreenshots = [{ expected = "e.png", actual = "actual.1.png" }] }
]`;

export const vertexShader = `attribute vec3 in_Position; attribute vec4 in_Colour; attribute vec2 in_TextureCoord;
varying vec2 place; varying vec4 tint;
void main() {
  gl_Position = gm_Matrices[MATRIX_WORLD_VIEW_PROJECTION] * vec4(in_Position.xyz, 1.0);
  tint = in_Colour; place = in_TextureCoord;
}`;

export const fragmentShader = `#define TAPS 3
#define HALF(x) ((x) * 0.5)
#if defined(TAPS) && TAPS > 1
precision mediump float;
#endif
varying vec2 place; varying vec4 tint;
uniform float weights[TAPS]; uniform mat2 turn;
struct Light { vec3 colour; float reach; };
const int last = 2;
float fade(in Light light, inout vec2 at) { at *= turn; if (at.x > 1.0) return 0.0; return pow(light.reach, 2.2); }
void main() {
  vec4 sum = vec4(0.0); vec2 at = place; int left = 4;
  for (int i = 0; i < TAPS; i++) { if (i == last) continue; sum += texture2D(gm_BaseTexture, at + float(i)) * weights[i]; }
  while (left > 0 && sum.a < 9.0) { left--; sum.rg = sum.gr + HALF(1.0); }
  if (tint.a < 0.1) discard;
  gl_FragColor = sum.a > 0.5 ? tint : mix(sum, tint, fade(Light(vec3(1.0), 0.5), at));
}`;
