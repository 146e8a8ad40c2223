/** Real milliseconds since the process began. `performance.now` would load a dozen of Node's modules at every start. */
export function elapsedMilliseconds(): number {
  return process.uptime() * 1000;
}
