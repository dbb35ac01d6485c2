// The whole data flow of one element. Inputs post messages, and each output follows the updates by itself.
import type { ReactiveElement } from 'lit';
import {
  BehaviorSubject,
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  type Observable,
} from 'rxjs';
import type { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/rules.js';
import { SCENES } from '../scenes/table.js';
import { ChunkLoader, missingChunk } from './chunks/chunk-loader.js';
import { adoptChunkStyles, connectGreetings, scheduleChunks } from './chunks/schedule.js';
import { DIALOGS, STORAGE } from './chunks/shared-chunks.js';
import { connectionOf, during } from './connection.js';
import { reportError } from './fire.js';
import type { GameDefinition } from './game-definition.js';
import { Translator, translatorsOf } from './i18n/translator.js';
import { connectControls } from './inputs/controls.js';
import { greetingPresence } from './inputs/greeting.js';
import { presenceOf } from './inputs/presence.js';
import { domEvents } from './outputs/dom-events.js';
import { moveFocus } from './outputs/focus.js';
import { guardPresses } from './outputs/guard-presses.js';
import { showTimed } from './outputs/pace.js';
import { Sound } from './outputs/sound.js';
import { narrate } from './outputs/speech.js';
import { connectRace } from './race/connect-race.js';
import { run } from './runner.js';
import type { GameRequest } from './state/game-request.js';
import type { Post } from './state/messages.js';
import type { ElementState } from './state/state.js';
import { saveLocationOf, type SaveLocation } from './storage/save-key.js';
import type { Sharing } from './storage/sharing.js';
import { bufferStorage } from './storage/storage-buffer.js';
import { followColours } from './ui/colours.js';
import { FocusController } from './ui/focus-controller.js';
import { renderFrame, type FrameActions } from './ui/frame.js';
import { followLook, type Look } from './ui/look.js';
import { Notices } from './ui/notices.js';
import { followOverflow } from './ui/overflow.js';
import { PressGuard } from './ui/press-guard.js';
import { drawFrom } from './ui/redraw.js';

export interface Game<G extends GameTypes> {
  name: string;
  states: Observable<ElementState<G>>;
  state: () => ElementState<G>;
  translator: () => Translator;
  actions: Pick<FrameActions<G>, 'watch' | 'race'>;
  post: Post<G>;
  focus: Pick<FocusController, 'home'>;
  render: () => unknown;
}

export function createGame<G extends GameTypes>(
  host: ReactiveElement,
  definition: GameDefinition<G>,
): Game<G> {
  const { rules, scorekeeper, english } = definition;
  const { post, addInput, updates, states, state } = run(definition);
  const connection = connectionOf(host);
  const translators = new BehaviorSubject(new Translator('en', english));
  const translator = (): Translator => translators.value;
  const titleOf = ({ config }: ElementState<G>): string => config.label || translator().t(definition.title);
  const notices = new Notices();
  const report = (error: GameError): void => reportError(host, error);
  const player = { state, post, translator, say: notices.say, warn: notices.warn, report };
  const loader = new ChunkLoader({
    connection,
    isConnected: () => host.isConnected,
    failed(chunk) {
      // The host hears once, however often the chunks are asked for before they arrive.
      const { loading } = notices.latest.value.warnings;
      if (chunk === STORAGE || !loading)
        notices.warn('loading', chunk === STORAGE ? 'cannotSaveYet' : 'cannotFetch');
      if (!loading) report(missingChunk());
    },
    recovered: () => notices.warn('loading', undefined),
  });
  const { load, loaded } = loader;

  // With a wrong attribute it isn't known which scene was meant, so none is fetched.
  const configs = states.pipe(
    filter(({ attributes }) => attributes !== undefined),
    map(({ config, configProblem }) => (configProblem ? { ...config, scene: 'plain' as const } : config)),
  );
  const looks = followLook(host, connection, configs);
  const look = (): Look => looks.value;
  const board = definition.createBoard({ host, state, post, addInput, translator, look, notices, load });
  // After the board, so that the focus is placed once the board has drawn what is to take it.
  const focus = new FocusController(host, () => board.focusTarget());
  const guard = new PressGuard(host, '[part~=card]');
  const sound = new Sound(definition.soundtrack, () => look().scene.tune, report);

  const words = states.pipe(
    map(({ config }) => SCENES[config.scene].words),
    distinctUntilChanged(),
  );
  during(connection, () =>
    combineLatest([translatorsOf(host, english), words], (plain, own) => plain.withWords(own)),
  ).subscribe(translators);
  during(connection, () => sound.switchIn(host)).subscribe(post);
  scheduleChunks(definition, states, loader);
  adoptChunkStyles(host, definition);
  followColours(host, connection);
  connectGreetings(host, connection, loader);
  followOverflow(host);
  during(connection, () => greetingPresence<G>(host)).subscribe(post);
  presenceOf(host, connection, updates).subscribe(post);
  connectControls({
    host,
    connection,
    states,
    state,
    post,
    focus,
    actions: definition.padActions,
    playArea: definition.playArea,
    actionOf: (code, isShifted) => board.keyAction(code, isShifted),
    press: (press) => board.press(press),
    takePad: (press) => board.takePad?.(press),
    isHasty: (time, mayBeMove) => guard.isHasty(time, mayBeMove),
    arrivalOf: loader.arrivalOf,
    padUsed: () => (sound.hasBeenUsed = true),
  });

  updates.subscribe((update) => showTimed(update, () => board.show(update)));
  updates.subscribe((update) => moveFocus(focus, update));
  updates.subscribe((update) => guardPresses(guard, update));
  updates.subscribe((update) => narrate(definition, notices, update, translator()));
  updates.subscribe((update) => sound.follow(update));
  merge(loaded, looks).subscribe(() => sound.followMusic(state()));
  const location = ({ options }: GameRequest<G>): SaveLocation | undefined =>
    saveLocationOf(rules.name, host, options);
  const { data, listing } = bufferStorage(definition, updates, player, location, loader);
  // Last, so that whatever the host's listeners look at is already up to date.
  updates.subscribe(domEvents(host, definition));

  const share = (use: (sharing: Sharing<G>) => unknown): void =>
    load(DIALOGS, ({ Sharing }) =>
      use(new Sharing(rules, scorekeeper, player, definition.panels.value?.readInvitation)),
    );
  const actions: FrameActions<G> = {
    post,
    focusHome: () => focus.home()?.focus({ preventScroll: true }),
    shareResult: () => share((sharing) => sharing.shareResult(titleOf(state()))),
    copyReplay: () => share((sharing) => sharing.copyReplay()),
    saveReplay: () => share((sharing) => sharing.saveReplay()),
    openText: (text) => share((sharing) => sharing.openText(text)),
    watch: (replay) => share((sharing) => sharing.watch(replay)),
    openFile: (file) => share((sharing) => sharing.openFile(file)),
    race: (replay, whose) => share((sharing) => sharing.race(replay, whose)),
    showList: (name) => data()?.records.list(name),
    rename: (name) => data()?.records.rename(name),
    exportData: () => data()?.backup.exportData(),
    importFile: (file) => data()?.backup.importFile(file),
    importText: (text) => data()?.backup.importText(text),
    useSettings: (values) => data()?.backup.useSettings(values),
    erase: () => data()?.backup.erase(),
  };
  const rankOf = definition.rankOf?.bind(definition);
  const racePorts = {
    ...player,
    host,
    connection,
    updates,
    notices,
    rules,
    scorekeeper,
    openFile: actions.openFile,
  };
  const raceOf =
    rankOf &&
    connectRace({ ...racePorts, rankOf, template: () => definition.panels.value?.renderRival }, loader);
  const sources = combineLatest({
    state: states,
    translator: translators,
    look: looks,
    viewState: board.viewState,
    notice: notices.latest,
    records: listing,
  });
  const render = drawFrom(host, sources, ({ viewState, ...data }) => {
    const view = { ...data, title: titleOf(data.state) };
    const templates = board.render(view, viewState);
    return renderFrame({ ...view, templates, scorekeeper, race: raceOf?.() }, actions);
  });
  // Templates draw whichever chunks have loaded.
  loaded.subscribe(() => host.requestUpdate());
  return { name: rules.name, states, state, translator, actions, post, focus, render };
}
