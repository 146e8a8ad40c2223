export interface GeneralInfo {
  readonly name: string;
  readonly displayName: string;
  readonly gameId: number;
  readonly configuration: string;
  readonly windowWidth: number;
  readonly windowHeight: number;
  /** Steps a second from 2.0; before that each room has its own speed, and this is 0. */
  readonly gameSpeed: number;
  /** Room indices in playing order. */
  readonly roomOrder: readonly number[];
  /** The highest ids that the editor gave out. */
  readonly lastInstanceId: number;
  readonly lastTileId: number;
  /** The option that lets the runner report its use to GameMaker's makers. */
  readonly sendsStatistics?: boolean;
  /** When the game was built, in seconds since 1970. */
  readonly buildTime: number;
}

export interface GameOptions {
  readonly fullscreen: boolean;
  readonly interpolatePixels: boolean;
  /** The application surface keeps its aspect ratio in the window, instead of filling it. */
  readonly keepAspectRatio: boolean;
  readonly windowColour: number;
  /** In 1.4, the game uses `audio_*` rather than the older `sound_*` engine. */
  readonly newAudio: boolean;
  readonly collisionCompatibility: boolean;
  readonly legacyPrimitives: boolean;
  readonly allowsInstanceChange: boolean;
  readonly copyOnWrite: boolean;
  readonly legacyOther: boolean;
  /** `json_parse`, and `real` and `int64`, accept text after the value. */
  readonly legacyJson: boolean;
  readonly legacyNumbers: boolean;
  readonly hidesAudioErrors: boolean;
  /** The options' named constants, such as `@@DrawColour`. */
  readonly constants: ReadonlyMap<string, string>;
}
