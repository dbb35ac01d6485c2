// The editor's side of the Leaderboard block. Its game is a block inside it, with that block's own settings.
(({ blocks, blockEditor, components, data, element, i18n }, { counts, noEntries, page }) => {
  const { InnerBlocks, InspectorControls, RichText, store, useBlockProps } = blockEditor;
  const { Button, ExternalLink, Notice, PanelBody, RangeControl, SelectControl, TextControl, ToggleControl } =
    components;
  const { createElement: create, useEffect } = element;
  const { __, sprintf } = i18n;

  /** What each game starts with. Ultra ends by itself, so everybody who tries has a result. */
  const GAMES = { 'tinsel-arcade/xmas-tree-puzzle': {}, 'tinsel-arcade/tetris-board': { mode: 'ultra' } };
  const FIRST_GAME = Object.entries(GAMES).slice(0, 1);
  const COLOURS = ['background', 'text', 'accent'];
  /** The block that had each contest first. */
  const owners = new Map();

  const newContest = () => crypto.getRandomValues(new Uint32Array(2)).join('');

  /** A copy is a new contest, wherever it is pasted. A block that is moved, or cut and pasted, keeps its entries. */
  function useOwnContest({ clientId, attributes: { contest }, setAttributes }) {
    const registry = data.useRegistry();
    useEffect(() => {
      const { getBlockAttributes, getBlockParentsByBlockName } = registry.select(store);
      // A synced pattern is one contest, however often it is shown.
      if (getBlockParentsByBlockName(clientId, 'core/block').length) return;
      const owner = owners.get(contest);
      const isCopy = owner && owner !== clientId && getBlockAttributes(owner)?.contest === contest;
      if (contest && !isCopy) {
        // A pattern's preview has blocks of its own, which own nothing.
        if (data.select(store).getBlockName(clientId)) owners.set(contest, clientId);
        return;
      }
      // Or Undo would only bring it back to this point.
      registry.dispatch(store).__unstableMarkNextChangeAsNotPersistent?.();
      setAttributes({ contest: newContest() });
    }, [contest]);
  }

  function Settings({ clientId, attributes, setAttributes, game, count }) {
    const { replaceInnerBlocks, selectBlock } = data.useDispatch(store);
    const set = (name) => (value) => setAttributes({ [name]: value });
    const button = (words, onClick) =>
      create('p', null, create(Button, { variant: 'secondary', onClick }, words));
    return create(
      PanelBody,
      { title: __('Contest', 'tinsel-arcade') },
      create(SelectControl, {
        label: __('Game', 'tinsel-arcade'),
        value: game?.name,
        options: Object.keys(GAMES).map((value) => ({ value, label: blocks.getBlockType(value).title })),
        onChange: (name) => replaceInnerBlocks(clientId, [blocks.createBlock(name, GAMES[name])], false),
      }),
      game && button(__('Set up the game', 'tinsel-arcade'), () => selectBlock(game.clientId)),
      create(TextControl, {
        label: __('Last day for entries', 'tinsel-arcade'),
        help: __('Until midnight in the site’s time zone. Without a date, it stays open.', 'tinsel-arcade'),
        type: 'date',
        value: attributes.closes ?? '',
        onChange: set('closes'),
      }),
      create(RangeControl, {
        label: __('Places shown', 'tinsel-arcade'),
        min: 1,
        max: 100,
        value: attributes.rows,
        onChange: set('rows'),
      }),
      create(ToggleControl, {
        label: __('Approve names before they show', 'tinsel-arcade'),
        help: __('Editors approve them under Contests.', 'tinsel-arcade'),
        checked: attributes.approval,
        onChange: set('approval'),
      }),
      create(
        'p',
        null,
        __(
          'A replay proves that the moves give the result, but not that a person made them or how long they really took. Give any prize of value by a draw.',
          'tinsel-arcade',
        ),
      ),
      count > 0 &&
        button(__('Start a new contest here', 'tinsel-arcade'), () => set('contest')(newContest())),
      page && create(ExternalLink, { href: page }, __('Contests', 'tinsel-arcade')),
    );
  }

  function Warning({ count }) {
    /* translators: %d is a number of entries. */
    const words = __(
      'Entries so far: %d. If you change the game’s rules, size or seed, they are kept, but count again only when you change it back.',
      'tinsel-arcade',
    );
    const notice = create(Notice, { status: 'warning', isDismissible: false }, sprintf(words, count));
    return create('div', { style: { marginBottom: 8 } }, notice);
  }

  function Editor(props) {
    const { clientId, attributes, setAttributes } = props;
    useOwnContest(props);
    const game = data.useSelect((select) => select(store).getBlocks(clientId)[0], [clientId]);
    const count = counts[`contest-${attributes.contest}`];
    const preview =
      game &&
      create('tinsel-leaderboard', {
        key: game.clientId,
        for: `preview-${game.clientId}`,
        src: noEntries,
        // It only makes the form show. Nothing can be sent from a preview.
        action: location.origin,
        rows: attributes.rows,
        closes: attributes.closes || undefined,
        ref: (leaderboard) => void (leaderboard && (leaderboard.inert = true)),
        style: Object.fromEntries(COLOURS.map((colour) => [`--tinsel-${colour}`, game.attributes[colour]])),
      });
    return create(
      'div',
      useBlockProps(),
      create(InspectorControls, null, create(Settings, { ...props, game, count })),
      count > 0 && create(Warning, { count }),
      // The lock keeps the game in, and a template would put the first game back in place of the second.
      create(InnerBlocks, { template: game ? undefined : FIRST_GAME, templateLock: 'all' }),
      create('div', { style: { marginTop: '1em' } }, preview),
      create(RichText, {
        tagName: 'p',
        value: attributes.terms ?? '',
        onChange: (terms) => setAttributes({ terms }),
        allowedFormats: ['core/bold', 'core/italic', 'core/link'],
        placeholder: __('Write the terms that an entrant agrees to…', 'tinsel-arcade'),
        style: { padding: '8px 16px', border: '1px dashed', borderRadius: 8, fontSize: '0.8em' },
      }),
    );
  }

  blocks.registerBlockType('tinsel-arcade/tinsel-leaderboard', {
    edit: Editor,
    save: () => create(InnerBlocks.Content),
  });
})(window.wp, window.tinselArcadeContests);
