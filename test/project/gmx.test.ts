import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { load } from './projects.ts';

const elements = (fields) =>
  Object.entries(fields)
    .map(([tag, value]) => `<${tag}>${value}</${tag}>`)
    .join('');

function action(fields, ...values) {
  const list = values.map(
    (value) => `<argument><kind>${fields.argumentKind ?? 0}</kind><string>${value}</string></argument>`,
  );
  return `<action>${elements({ kind: 0, exetype: 1, useapplyto: -1, whoName: 'self', ...fields, arguments: list.join('') })}</action>`;
}

const say = (text, more) => action({ functionname: 'show_debug_message', argumentKind: 2, ...more }, text);
const ask = (value, more) => action({ functionname: 'abs', isquestion: -1, ...more }, value);
const code = (text, more) => action({ kind: 7, exetype: 2, ...more }, text);
const [begin, end, otherwise, exit] = [1, 2, 3, 4].map((kind) => action({ kind, exetype: 0 }));

function project(actions, script = '') {
  return {
    'game.project.gmx': `<assets><objects><objects name="group"><object>objects\\obj</object></objects><object>objects\\bystander</object></objects>
      <scripts><script>scripts\\main.gml</script></scripts><rooms><room>rooms\\rm</room></rooms>
      <constants><constant name="LIVES">1 + 2</constant></constants></assets>`,
    'objects/obj.object.gmx': `<object><events><event eventtype="7" enumb="4">\n${actions.join('\n')}</event></events></object>`,
    'objects/bystander.object.gmx': '<object><spriteName>&lt;undefined&gt;</spriteName></object>',
    'rooms/rm.room.gmx': `<room><width>8</width><height>8</height><speed>30</speed><instances><instance objName="obj" code="n = 1"/>
      <instance objName="bystander" x="0"/><instance objName="bystander" x="5"/></instances></room>`,
    'scripts/main.gml': script,
  };
}

test.each([
  ['constants and creation code', [code('show_debug_message(LIVES + n)')], ['4']],
  ['text, quoted or not', [say('a "b"'), say('"c" + "d"')], ['a "b"', 'cd']],
  [
    'questions and else',
    [ask(0), say('a'), otherwise, begin, say('b'), say('c'), end, ask(0, { isnot: -1 }), say('d')],
    ['b', 'c', 'd'],
  ],
  ['an else after nested questions', [ask(1), ask(0), say('a'), otherwise, say('b')], ['b']],
  ['a question put to an object', [ask('x', { whoName: 'bystander' }), say('one has')], ['one has']],
  ['repeat and exit', [action({ kind: 5 }, 2), say('a'), exit, say('b')], ['a', 'a']],
  ['code applied to others', [code('show_debug_message(x) // why', { whoName: 'bystander' })], ['0', '5']],
  ['a relative assignment', [action({ kind: 6, relative: -1 }, 'n', 4), code('show_debug_message(n)')], ['5']],
  ['comments', [action({ exetype: 0 }, 'a note'), say('a')], ['a']],
])('1.4 actions: %s', async (_, actions, lines) => {
  expect(play((await load(project(actions))).game).output).toEqual(lines);
});

test('each tab of a script is a script', async () => {
  const tabs = '#define main\r\nreturn helper() + 1;\r\n#define helper\r\nreturn 2;';
  expect(play((await load(project([code('show_debug_message(main())')], tabs))).game).output).toEqual(['3']);
});

test('errors give the line of the XML file', async () => {
  await expect(load(project([say('a'), code('a = 1\nb = (;')]))).rejects.toThrow('objects/obj.object.gmx:4');
  await expect(load({ ...project([]), 'rooms/rm.room.gmx': '<room>' })).rejects.toThrow(
    'rooms/rm.room.gmx in game.project.gmx is not valid XML',
  );
});
