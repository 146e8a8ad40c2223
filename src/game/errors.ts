/** A file or option that gmrun cannot use. The message names the file and the cause. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

/** A fault of the running game, found below the VM. GML can catch it, and sees only its message. */
export class GameFault extends Error {
  override readonly name: string = 'GameFault';
}
