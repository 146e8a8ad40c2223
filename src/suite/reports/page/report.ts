// Runs in the HTML report: the filter, the copy buttons, and a viewer for each failure.

import { addViewer } from './viewer.ts';

function setUpFilter(): void {
  const [filter, status] = document.querySelectorAll<HTMLInputElement>('#filter, #status');
  const tests = [...document.querySelectorAll<HTMLElement>('.test')];
  const shown = document.querySelector('#shown') ?? document.body;
  let scrollOfAll = 0;
  const apply = (): void => {
    const wasWhole = tests.every(({ hidden }) => !hidden);
    if (wasWhole) scrollOfAll = scrollY;
    for (const test of tests) {
      const name = test.querySelector('.name')?.textContent.toLowerCase() ?? '';
      test.hidden = !name.includes(filter.value.toLowerCase()) || ![test.dataset.status, ''].includes(status.value);
    }
    const count = tests.filter(({ hidden }) => !hidden).length;
    shown.textContent = count === 0 ? 'No test matches the filter' : `${count} of ${tests.length} tests shown`;
    if (count === tests.length && !wasWhole) scrollTo(0, scrollOfAll);
  };
  document.querySelector('header')?.addEventListener('input', apply);
  // A browser fills the fields in again on reloading.
  addEventListener('pageshow', apply);
  apply();
}

function setUpCopying(button: Element): void {
  const code = button.previousElementSibling ?? button;
  button.addEventListener('click', async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'Selected: copy it with the keyboard';
    }
  });
}

setUpFilter();
for (const button of document.querySelectorAll('.copy')) setUpCopying(button);
// Viewers are made as they come near, since each holds its pictures decoded.
const nearing = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      nearing.unobserve(target);
      addViewer(target as HTMLElement);
    }
  },
  { rootMargin: '200%' },
);
for (const failure of document.querySelectorAll('.failure:has(img)')) nearing.observe(failure);
