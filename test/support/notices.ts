import { NoticeLog, show } from '../../src/game/notices.ts';

/** A `Report` that hands on each distinct notice as `kind: sentence`. */
export function noticesInto(take: (text: string) => void) {
  return new NoticeLog((notice) => take(`${show(notice).kind}: ${show(notice).what}`)).report;
}
