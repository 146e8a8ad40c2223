import { leavingIn } from './early-changes.ts';

export default { runners: ['1.4.9999', '2024.14.1'], frames: 7, game: leavingIn('gameStart') };
