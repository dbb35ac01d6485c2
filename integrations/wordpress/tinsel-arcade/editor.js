// The editor's side of the blocks: a live preview, and settings in the sidebar.
// The build writes each element's controls into sidebars.js, so this file has only their words.
(({ blocks, blockEditor, components, data, element, i18n }, sidebars) => {
  const { InnerBlocks, InspectorControls, MediaUpload, PanelColorSettings, useBlockProps } = blockEditor;
  const { Button, PanelBody, Placeholder, SelectControl, TextControl, TextareaControl, ToggleControl } =
    components;
  const { createElement: create } = element;
  const { __, sprintf } = i18n;

  /** In the sidebar's order. An attribute that is not here comes last, under its own name. */
  const LABELS = {
    scene: __('Scene', 'tinsel-arcade'),
    shape: __('Shape', 'tinsel-arcade'),
    rows: __('Rows', 'tinsel-arcade'),
    difficulty: __('Difficulty', 'tinsel-arcade'),
    mode: __('Mode', 'tinsel-arcade'),
    rules: __('Rules', 'tinsel-arcade'),
    level: __('Starting level', 'tinsel-arcade'),
    opponent: __('Opponent', 'tinsel-arcade'),
    skill: __('The robot’s skill', 'tinsel-arcade'),
    wins: __('Rounds needed to win', 'tinsel-arcade'),
    starts: __('First door’s date (empty for 1 December)', 'tinsel-arcade'),
    'time-zone': __('Time zone (empty for the site’s)', 'tinsel-arcade'),
    shuffle: __('Scatter the doors', 'tinsel-arcade'),
    fumen: __('Fumen, or a link that holds one', 'tinsel-arcade'),
    practice: __('Offer to play it', 'tinsel-arcade'),
    mirror: __('Mirrored', 'tinsel-arcade'),
    theme: __('Theme', 'tinsel-arcade'),
    palette: __('Colours of the pieces', 'tinsel-arcade'),
    label: __('Title', 'tinsel-arcade'),
    seed: __('Seed (“daily” for a puzzle of the day)', 'tinsel-arcade'),
    today: __('Pretend this date in previews', 'tinsel-arcade'),
    goal: __('Goal, for an exercise', 'tinsel-arcade'),
    field: __('Field: rows of ten, with . and #', 'tinsel-arcade'),
    queue: __('Pieces, such as TIL, or a pattern, such as *p7', 'tinsel-arcade'),
    hold: __('Held piece', 'tinsel-arcade'),
    target: __('Stack to leave, written like the field. Put ; between several', 'tinsel-arcade'),
    streak: __('Deals to solve in a row', 'tinsel-arcade'),
    placements: __('Where each piece goes: the field, with the pieces as letters', 'tinsel-arcade'),
    clears: __('Clears that they make, such as single t-spin-double', 'tinsel-arcade'),
    greeting: __('Greeting for the winner', 'tinsel-arcade'),
    autostart: __('Start without the button', 'tinsel-arcade'),
    sound: __('Sound effects', 'tinsel-arcade'),
    music: __('Music', 'tinsel-arcade'),
    background: __('Background', 'tinsel-arcade'),
    text: __('Text', 'tinsel-arcade'),
    accent: __('Accent', 'tinsel-arcade'),
  };
  const CHOICE_LABELS = {
    '': __('Default', 'tinsel-arcade'),
    fir: __('Fir', 'tinsel-arcade'),
    tree: __('Tree', 'tinsel-arcade'),
    star: __('Star', 'tinsel-arcade'),
    heart: __('Heart', 'tinsel-arcade'),
    snowman: __('Snowman', 'tinsel-arcade'),
    egg: __('Egg', 'tinsel-arcade'),
    flower: __('Flower', 'tinsel-arcade'),
    pumpkin: __('Pumpkin', 'tinsel-arcade'),
    balloon: __('Balloon', 'tinsel-arcade'),
    winter: __('Winter', 'tinsel-arcade'),
    spring: __('Spring', 'tinsel-arcade'),
    summer: __('Summer', 'tinsel-arcade'),
    autumn: __('Autumn', 'tinsel-arcade'),
    party: __('Party', 'tinsel-arcade'),
    plain: __('Plain', 'tinsel-arcade'),
    easy: __('Easy', 'tinsel-arcade'),
    medium: __('Medium', 'tinsel-arcade'),
    hard: __('Hard', 'tinsel-arcade'),
    marathon: __('Marathon', 'tinsel-arcade'),
    endless: __('Endless', 'tinsel-arcade'),
    sprint: __('Sprint', 'tinsel-arcade'),
    ultra: __('Ultra', 'tinsel-arcade'),
    zen: __('Zen', 'tinsel-arcade'),
    dig: __('Dig', 'tinsel-arcade'),
    't-spin-single': __('T-spin single', 'tinsel-arcade'),
    't-spin-double': __('T-spin double', 'tinsel-arcade'),
    't-spin-triple': __('T-spin triple', 'tinsel-arcade'),
    'perfect-clear': __('Perfect clear', 'tinsel-arcade'),
    quad: __('Four lines at once', 'tinsel-arcade'),
    'lines-1': __('One line', 'tinsel-arcade'),
    'lines-2': __('Two lines', 'tinsel-arcade'),
    'lines-4': __('Four lines', 'tinsel-arcade'),
    'lines-10': __('Ten lines', 'tinsel-arcade'),
    build: __('A stack to build', 'tinsel-arcade'),
    robot: __('The robot', 'tinsel-arcade'),
    person: __('A friend', 'tinsel-arcade'),
    conventional: __('Conventional', 'tinsel-arcade'),
    tinsel: __('Tinsel', 'tinsel-arcade'),
    modern: __('Modern', 'tinsel-arcade'),
    classic: __('Classic', 'tinsel-arcade'),
    night: __('Night', 'tinsel-arcade'),
    daylight: __('Daylight', 'tinsel-arcade'),
    retro: __('Retro', 'tinsel-arcade'),
    contrast: __('Contrast', 'tinsel-arcade'),
    auto: __('Night or daylight, as the page is', 'tinsel-arcade'),
  };
  /** By slot. A block has those that its block.json names. */
  const PICTURES = {
    logo: [__('Add a logo', 'tinsel-arcade'), __('Remove the logo', 'tinsel-arcade')],
    backdrop: [
      __('Add a picture behind it', 'tinsel-arcade'),
      __('Remove the picture behind it', 'tinsel-arcade'),
    ],
    face: [
      __('Add a picture inside the shape', 'tinsel-arcade'),
      __('Remove the picture inside the shape', 'tinsel-arcade'),
    ],
  };
  const CALENDAR = 'tinsel-calendar';
  const DOOR = 'tinsel-arcade/door';
  const FIRST_DOORS = Array.from({ length: 24 }, () => [DOOR, {}, [['core/paragraph']]]);
  const DIAGRAM = 'tetris-diagram';
  /** A preview must neither start nor make a sound. */
  const NOT_IN_PREVIEW = ['autostart', 'sound', 'music'];
  const COLOURS = ['background', 'text', 'accent'];

  function control(name, { kind, choices }, { attributes, setAttributes }) {
    const label = LABELS[name] ?? name;
    const shared = { key: name, label, onChange: (value) => setAttributes({ [name]: value }) };
    const value = attributes[name] ?? '';
    if (kind === 'switch') return create(ToggleControl, { ...shared, checked: Boolean(value) });
    if (kind === 'date') return create(TextControl, { ...shared, value, type: 'date' });
    if (kind !== 'choice')
      return create(kind === 'lines' ? TextareaControl : TextControl, { ...shared, value });
    const options = choices.map((choice) => ({
      value: choice,
      label: CHOICE_LABELS[choice] ?? choice,
    }));
    return create(SelectControl, { ...shared, value, options });
  }

  function pictureControl(slot, { attributes, setAttributes }) {
    const [add, remove] = PICTURES[slot];
    const button = (words, onClick) => create(Button, { variant: 'secondary', onClick }, words);
    if (attributes[slot]) return button(remove, () => setAttributes({ [slot]: undefined }));
    return create(MediaUpload, {
      allowedTypes: ['image'],
      // A photograph's original can weigh megabytes.
      onSelect: ({ url, sizes }) => setAttributes({ [slot]: (slot !== 'logo' && sizes?.large?.url) || url }),
      render: ({ open }) => button(add, open),
    });
  }

  function Door({ clientId }) {
    const index = data.useSelect((select) => select(blockEditor.store).getBlockIndex(clientId), [clientId]);
    const style = { margin: '8px 0', padding: '4px 16px', border: '1px dashed', borderRadius: 8 };
    return create(
      'div',
      useBlockProps({ style }),
      /* translators: %d is the door's number. */
      create('small', null, sprintf(__('Door %d', 'tinsel-arcade'), index + 1)),
      create(InnerBlocks, { templateLock: false }),
    );
  }

  function Editor(props) {
    const { attributes, setAttributes, name, clientId } = props;
    const tag = name.split('/')[1];
    const doors = data.useSelect((select) => select(blockEditor.store).getBlockCount(clientId), [clientId]);
    const slots = Object.keys(PICTURES).filter((slot) => slot in blocks.getBlockType(name).attributes);
    const pictures = slots.map(
      (slot) => attributes[slot] && create('img', { key: slot, slot, src: attributes[slot], alt: '' }),
    );
    const previewed = Object.keys(sidebars[tag]).filter((option) => !NOT_IN_PREVIEW.includes(option));
    const preview = create(
      tag,
      {
        ...Object.fromEntries(previewed.map((option) => [option, attributes[option] || undefined])),
        // A leaderboard's preview finds its game by this.
        id: `preview-${clientId}`,
        doors: doors || undefined,
        storage: 'off',
        // A click should select the block, not start a game that takes the editor's keys.
        ref: (game) => void (game && (game.inert = true)),
        style: Object.fromEntries(COLOURS.map((colour) => [`--tinsel-${colour}`, attributes[colour]])),
      },
      pictures,
    );
    const colorSettings = COLOURS.map((colour) => ({
      label: LABELS[colour],
      value: attributes[colour],
      onChange: (value) => setAttributes({ [colour]: value }),
    }));
    const isGame = tag !== CALENDAR && tag !== DIAGRAM;
    const controls = { ...sidebars[tag], ...(isGame && { greeting: { kind: 'lines' } }) };
    const inOrder = Object.keys({ ...LABELS, ...controls }).filter((option) => option in controls);
    const settings = [
      ...inOrder.map((option) => control(option, controls[option], props)),
      ...slots.map((slot) => create('p', { key: slot }, pictureControl(slot, props))),
    ];
    return create(
      'div',
      useBlockProps(),
      create(
        InspectorControls,
        null,
        create(PanelBody, { title: __('Game', 'tinsel-arcade') }, settings),
        tag !== DIAGRAM &&
          create(PanelColorSettings, { title: __('Colours', 'tinsel-arcade'), colorSettings }),
      ),
      create('div', null, preview),
      tag === CALENDAR && create(InnerBlocks, { allowedBlocks: [DOOR], template: FIRST_DOORS }),
    );
  }

  /** The server leaves a stub only if it has no such calendar, or if the post's author may not read it. */
  function Stub() {
    const instructions = __(
      'This calendar is stored with another post or site. Copy it from the editor there.',
      'tinsel-arcade',
    );
    return create('div', useBlockProps(), create(Placeholder, { icon: 'lock', instructions }));
  }

  const orStub = (Edit) => (props) => create(props.attributes.stored ? Stub : Edit, props);
  const saveContent = () => create(InnerBlocks.Content);
  for (const tag of Object.keys(sidebars))
    blocks.registerBlockType(`tinsel-arcade/${tag}`, {
      edit: orStub(Editor),
      save: tag === CALENDAR ? saveContent : () => null,
    });
  blocks.registerBlockType(DOOR, { edit: orStub(Door), save: saveContent });
})(window.wp, window.tinselArcadeSidebars);
