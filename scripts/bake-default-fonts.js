// Bakes approximations of the runner's two built-in fonts, to its metrics, so that no system font is ever involved.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';

const { resolve } = createRequire(import.meta.url);
const margin = 2;

// Advances of characters 32 to 136, as the official runners measure them. Those past 126 are symbols, left blank here.
const proportionalAdvances = `7 7 7 12 10 15 11 9 7 7 10 10 7 5 6 9 11 10 10 9 11 10 10 10 11 10 6 6 9 10 10 9
  13 11 11 10 11 10 10 10 11 5 9 10 10 12 12 11 11 11 10 10 10 11 10 15 11 10 10 6 11 6 9 10
  9 9 11 9 10 11 8 10 11 5 7 9 5 15 10 10 10 10 8 8 8 8 11 13 10 10 9 8 4 8 8 14 11 13 12 11 18 12 16 14 13`;

const fonts = {
  proportional: {
    family: 'Arimo',
    id: 'arimo',
    size: 14,
    baseline: 13,
    lineHeight: 15,
    advances: proportionalAdvances.split(/\s+/).map(Number),
  },
  monospaced: {
    family: 'Roboto Mono',
    id: 'roboto-mono',
    size: 15,
    baseline: 16,
    lineHeight: 21,
    advances: Array(96).fill(9),
  },
};

function bake({ family, id, size, baseline, lineHeight, advances }) {
  GlobalFonts.registerFromPath(resolve(`@fontsource/${id}/files/${id}-latin-700-normal.woff2`), id);
  const cellWidth = Math.max(...advances) + 2 * margin;
  const context = createCanvas(cellWidth * advances.length, lineHeight).getContext('2d');
  context.font = `bold ${size}px ${id}`;
  context.fillStyle = 'white';
  advances.slice(0, 95).forEach((advance, index) => {
    const letter = String.fromCharCode(32 + index);
    const slack = Math.round((advance - context.measureText(letter).width) / 2);
    context.fillText(letter, index * cellWidth + margin + slack, baseline);
  });
  const { data } = context.getImageData(0, 0, cellWidth * advances.length, lineHeight);
  const coverage = deflateSync(Uint8Array.from(data.filter((_, at) => at % 4 === 3)), { level: 9 }).toString('base64');
  return { family, cellWidth, lineHeight, margin, advances, coverage };
}

const parts = Object.entries(fonts).map(([name, font]) => {
  const licence = readFileSync(resolve(`@fontsource/${font.id}/LICENSE`), 'utf8')
    .replace(/[ \r]+$/gm, '')
    .trim();
  return `/*! The glyphs below are drawn from ${font.family}.\n\n${licence}\n*/\nexport const ${name} = ${JSON.stringify(bake(font))};\n`;
});
const header = '// Written by scripts/bake-default-fonts.js. `coverage` is one row of cells: alpha bytes, deflated.\n';
writeFileSync(new URL('../src/graphics/text/default-font-data.ts', import.meta.url), [header, ...parts].join('\n'));
