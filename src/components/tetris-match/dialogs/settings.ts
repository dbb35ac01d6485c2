// The board's settings, with the keys of whoever is playing.
import { html, type TemplateResult } from 'lit';
import { PLAYERS } from '../../../engine/match/step.js';
import type { SettingValues } from '../../../shell/state/settings.js';
import { keyLabels } from '../../../shell/ui/key-labels.js';
import type { ViewData } from '../../../shell/ui/view-data.js';
import { button, keyList } from '../../../shell/ui/widgets.js';
import { keyButton } from '../../tetris-board/dialogs/key-button.js';
import {
  renderHandling,
  renderKeys,
  type Editing as OwnEditing,
} from '../../tetris-board/dialogs/settings.js';
import { NO_CHOICES } from '../../tetris-board/input/handling.js';
import { OWN_ACTIONS } from '../input/match-input.js';
import {
  bindingOf,
  keyOf,
  MOVES,
  NO_KEY_CHOICES,
  rebound,
  settingOf,
  type Binding,
} from '../input/shared-keyboard.js';
import { numberedName } from '../names.js';
import { isAgainstRobot, type RoundGame } from '../rounds.js';

interface Editing extends Pick<OwnEditing, 'set' | 'say'> {
  listeningFor?: string;
  listenFor: (name?: string) => void;
}

function renderBinding(
  { state, translator }: ViewData<RoundGame>,
  binding: Binding,
  editing: Editing,
): TemplateResult {
  const { t } = translator;
  const { settings } = state;
  const name = settingOf(binding);
  const labelOf = ({ player, move }: Binding): string => `${numberedName(translator, player)}: ${t(move)}`;
  const keys = keyLabels(translator, settings, [keyOf(settings, binding)]);
  const isListening = editing.listeningFor === name;
  const bind = (code: string, sign: SettingValues): void => {
    const owner = bindingOf(settings, code);
    const key = keyLabels(translator, settings, [code]);
    editing.set({ ...rebound(settings, binding, code), ...sign });
    editing.say(
      owner && settingOf(owner) !== name ? t('keyTaken', { key, action: labelOf(owner), keys }) : '',
    );
  };
  return keyButton({
    label: labelOf(binding),
    text: isListening ? t('pressKey') : keys,
    isListening,
    setListening: (listens) => editing.listenFor(listens ? name : undefined),
    bind,
  });
}

export function renderSettings(view: ViewData<RoundGame>, editing: Editing): unknown {
  const { translator } = view;
  const { t } = translator;
  const own = { ...editing, listeningFor: OWN_ACTIONS.find((action) => action === editing.listeningFor) };
  const restore = (values: SettingValues): unknown =>
    button('defaults', t('defaults'), () => editing.set(values));
  if (isAgainstRobot(view.state.session.game))
    return [renderHandling(view, own), renderKeys(view, own, OWN_ACTIONS), restore(NO_CHOICES)];
  const halves = PLAYERS.map(
    (player) =>
      html`<p class="section">${numberedName(translator, player)}</p>
        ${keyList(MOVES.map((move) => [t(move), renderBinding(view, { player, move }, editing)]))}`,
  );
  // The keys come first, since the start card's button leads here for them.
  return [halves, restore(NO_KEY_CHOICES), renderHandling(view, own)];
}
