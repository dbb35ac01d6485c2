// The whole data flow of one element. Inputs post messages, and each output follows the updates by itself.
import type { ReactiveElement } from 'lit';
import { BehaviorSubject, combineLatest, distinctUntilChanged, type Observable } from 'rxjs';
import type { GameError } from '../../engine/errors.js';
import type { GameTypes } from '../../engine/rules.js';
import { Sound } from './audio/sound.js';
import { connectionOf, during } from './connection.js';
import { reportError } from './fire.js';
import type { GameDefinition } from './game-definition.js';
import { Wording, wordingsOf } from './i18n/wording.js';
import { connectControls } from './input/controls.js';
import { presenceOf } from './input/presence.js';
import { domEvents } from './play/dom-events.js';
import type { Life, Post } from './play/life.js';
import { run } from './play/runner.js';
import { placeOf } from './player/place.js';
import { keepPlayerData } from './player/player-data.js';
import { Sharing } from './player/sharing.js';
import { followColours } from './ui/colours.js';
import { Focus } from './ui/focus.js';
import { renderFrame, type FrameActions } from './ui/frame.js';
import { followGreetings } from './ui/greeting.js';
import { narrate } from './ui/narrator.js';
import { Notices } from './ui/notices.js';
import { PressGuard } from './ui/press-guard.js';
import { looksAlike } from './ui/scene.js';
import { guardScreen, steerFocus } from './ui/steering.js';

export interface Game<G extends GameTypes> {
  life: () => Life<G>;
  post: Post<G>;
  focus: Pick<Focus, 'home'>;
  /** Each gives the element's template as it should be from then on. */
  drawings: Observable<() => unknown>;
}

export function createGame<G extends GameTypes>(host: ReactiveElement, game: GameDefinition<G>): Game<G> {
  const { rules, scorekeeper, english } = game;
  const { post, addInput, updates, lives, life } = run(game);
  const connection = connectionOf(host);
  const wordings = new BehaviorSubject(new Wording('en', english));
  const wording = (): Wording => wordings.value;
  const title = (): string => life().setup.label || wording().t(game.title);
  const notices = new Notices();
  const report = (error: GameError): void => reportError(host, error);
  const player = { life, post, wording, say: notices.say, report };

  const board = game.createBoard({ host, life, post, addInput, wording, notices });
  // After the board, so that the focus is placed once the board has drawn what is to take it.
  const focus = new Focus(host, () => board.focusTarget());
  const guard = new PressGuard(host, '[part~=card]');
  const sound = new Sound(game, report);
  const sharing = new Sharing(rules, scorekeeper, player);

  during(connection, () => wordingsOf(host, english)).subscribe(wordings);
  during(connection, () => sound.switchIn(host)).subscribe(post);
  followColours(host, connection);
  followGreetings(host, connection);
  presenceOf(host, connection, updates).subscribe(post);
  connectControls({
    host,
    connection,
    lives,
    life,
    post,
    focus,
    actions: game.padActions,
    playArea: game.playArea,
    actionOf: (code, isShifted) => board.keyAction(code, isShifted),
    press: (press) => board.press(press),
    isHasty: (time) => guard.isHasty(time),
    padUsed: () => (sound.hasBeenUsed = true),
  });

  updates.subscribe((update) => board.show(update));
  updates.subscribe((update) => steerFocus(focus, update));
  updates.subscribe((update) => guardScreen(guard, update));
  updates.subscribe((update) => narrate(game, notices, update, wording()));
  updates.subscribe((update) => sound.follow(update));
  const { records, backup } = keepPlayerData(game, updates, player, ({ order }) =>
    placeOf(rules.name, host, order.options),
  );
  // Last, so that whatever the host's listeners look at is already up to date.
  updates.subscribe(domEvents(host, game));

  const actions: FrameActions<G> = {
    post,
    focusHome: () => focus.home()?.focus({ preventScroll: true }),
    shareResult: () => sharing.shareResult(title()),
    copyReplay: () => sharing.copyReplay(),
    saveReplay: () => sharing.saveReplay(),
    openText: (text) => sharing.openText(text),
    openFile: (file) => sharing.openFile(file),
    showList: (name) => records.list(name),
    rename: (name) => records.rename(name),
    exportData: () => backup.exportData(),
    importFile: (file) => backup.importFile(file),
    importText: (text) => backup.importText(text),
    useSettings: (values) => backup.useSettings(values),
    erase: () => backup.erase(),
  };
  const drawings = combineLatest(
    [
      lives.pipe(distinctUntilChanged(looksAlike(game.drawnFrom))),
      wordings,
      board.look,
      notices.latest,
      records.listing,
    ],
    (_life, _wording, look, notice, listing) => () => {
      const scene = { life: life(), wording: wording(), title: title() };
      return renderFrame(
        { ...scene, parts: board.render(scene, look), scorekeeper, notice, records: listing },
        actions,
      );
    },
  );
  return { life, post, focus, drawings };
}
