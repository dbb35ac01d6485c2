// Drives a WordPress in the browser.
import { until } from '../../scripts/lib/wait.js';
import { GAME, helpers } from './pages.js';

export function browsing(site, getWordPress) {
  /** The editor asks for pictures from elsewhere, and no test may. */
  async function openOffline(options) {
    const page = await site.visit('about:blank', { size: [1200, 1400], ...options });
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      /^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url()) ? request.continue() : request.abort(),
    );
    return page;
  }

  /** Logs in, and goes to a page of the admin. */
  async function openAdmin(user, path) {
    const { url, password } = getWordPress();
    const page = await openOffline({ realTime: true });
    await page.goto(`${url}/wp-login.php?redirect_to=${encodeURIComponent(`${url}/wp-admin/${path}`)}`);
    await Promise.all([
      page.waitForNavigation(),
      page.evaluate(
        (user, password) => {
          Object.assign(document.forms.loginform.log, { value: user });
          Object.assign(document.forms.loginform.pwd, { value: password }).form.submit();
        },
        user,
        password,
      ),
    ]);
    return page;
  }

  async function openEditor(path = 'post-new.php') {
    const page = await openAdmin('author', path);
    page.canvas = await until(async () => {
      const canvas = await (await page.$('iframe[name=editor-canvas]')).contentFrame();
      return (await canvas.$('.editor-post-title__input')) && helpers(canvas);
    });
    await page.evaluate(() =>
      window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
    );
    return page;
  }

  const insert = (editor, name, attributes) =>
    editor.evaluate(
      (name, attributes) => {
        window.wp.data
          .dispatch('core/block-editor')
          .insertBlocks(window.wp.blocks.createBlock(name, attributes));
        window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block');
      },
      name,
      attributes,
    );

  async function publishAndVisit(editor) {
    const link = await editor.evaluate(async () => {
      const { dispatch, select } = window.wp.data;
      dispatch('core/editor').editPost({ title: 'Games', status: 'publish' });
      await dispatch('core/editor').savePost();
      return select('core/editor').getPermalink();
    });
    const page = await openOffline();
    await page.goto(link);
    // The elements' files arrive in any order, and a test that asks for "the game" means the first in the page.
    await until(async () => !(await page.$(':not(:defined)')));
    await until(() =>
      page.$$eval(GAME, (games) => games.every((game) => game.shadowRoot?.childElementCount)),
    );
    return page;
  }

  return { openOffline, openAdmin, openEditor, insert, publishAndVisit };
}
