import { formatNumber } from './number-text.ts';
import { type GmlArray, Handle, Int32, Method, Pointer, type Struct, type Value } from './values.ts';
import type { Vm } from './vm.ts';

/** A value as `string` prints it. `open` holds the containers being printed, to stop at a cycle. */
export function display(vm: Vm, value: Value, open: (GmlArray | Struct)[] = []): string {
  if (typeof value === 'string') return open.length > 0 ? `"${value}"` : value;
  if (typeof value === 'number') return formatNumber(value, vm.quirks.decimalTiesToEven);
  if (typeof value === 'boolean') return String(Number(value));
  if (typeof value === 'bigint' || value === undefined) return String(value);
  if (value instanceof Int32) return String(value.value);
  if (value instanceof Pointer) return displayPointer(value);
  if (value instanceof Handle) return displayHandle(vm, value);
  if (value instanceof Method) return `function ${value.fn.name}`;
  if (open.includes(value)) return `"Warning: recursive ${Array.isArray(value) ? 'array' : 'struct'} found"`;
  return vm.nested(() => {
    vm.spend(open.length + 10 * (Array.isArray(value) ? value.length + 1 : 4));
    const inside = [...open, value];
    return Array.isArray(value) ? displayArray(vm, value, inside) : displayStruct(vm, value, inside);
  });
}

function displayPointer({ address }: Pointer): string {
  return address === 0n ? 'null' : BigInt.asUintN(64, address).toString(16).toUpperCase().padStart(16, '0');
}

function displayHandle(vm: Vm, { kind, index }: Handle): string {
  if (!vm.quirks.resourceHandles) return `ref ${index}`;
  const shown = kind === 'particlesystem' ? 'particle_system_resource' : kind;
  return `ref ${shown} ${vm.host.assetName(kind, index)?.replace(/^gml_GlobalScript_/, '') ?? index}`;
}

function displayArray(vm: Vm, array: GmlArray, open: (GmlArray | Struct)[]): string {
  const items = (row: Value[] = []): string => row.map((item) => display(vm, item, open)).join(',');
  if (!vm.quirks.legacyArrays) return `[ ${items(array)} ]`;
  const rows = [array, ...(array.rows?.slice(1) ?? [])];
  return `{ ${rows.map((row) => `{ ${items(row)} }, `).join('')} }`;
}

function displayStruct(vm: Vm, struct: Struct, open: (GmlArray | Struct)[]): string {
  const custom = vm.variables.get(struct, 'toString');
  if (custom !== undefined) {
    const text =
      (custom instanceof Method || vm.functions.findScript(custom)) && vm.functions.call(custom, struct, struct, []);
    return typeof text === 'string' ? text : '';
  }
  const fields = vm.variables.ordered(struct).map(([name, value]) => `${name} : ${display(vm, value, open)}`);
  return `{ ${fields.join(', ')} }`;
}
