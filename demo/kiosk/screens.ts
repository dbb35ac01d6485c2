// What each screen shows, for the layout to place.
import { renderBanner } from './banner.js';
import type { Flow } from './flow.js';
import type { Layout } from './layout.js';
import { renderLobby } from './lobby.js';
import { faults, settings } from './page-settings.js';
import { renderFinishedVisit, renderHintQuestion, renderRail } from './panels.js';
import { textIn } from './scene.js';
import { TEXTS } from './text.js';
import { renderVenue } from './title.js';

function renderPanel(flow: Flow): unknown {
  const { screen, scene, language, scores, offers, offer, visit, result } = flow;
  const text = TEXTS[language];
  if (result) return renderFinishedVisit(text, result, settings.message, () => flow.goHome());
  if (!flow.demo)
    return renderRail(text, visit?.isHelped ?? false, () => screen === 'playing' && flow.goHome());
  return renderLobby(
    { settings, scene, language, scores, offers, offer },
    {
      play: (chosen) => flow.play(chosen),
      preview: (chosen) => flow.browse({ offer: chosen }),
      speak: (chosen) => flow.browse({ language: chosen }),
      openStaff: () => flow.go('pin'),
    },
  );
}

function renderDialog(flow: Flow): unknown {
  const text = textIn(flow.language, flow.scene);
  const takeHint = (): void => {
    flow.goOn();
    void flow.visit?.takeHint();
  };
  if (flow.screen === 'hint') return renderHintQuestion(text, takeHint, () => flow.goOn());
  return flow.screen === 'pin' ? flow.pinPad.render(text) : flow.menu?.render(text, flow.language);
}

export function contentsOf(flow: Flow, isLogoMissing: boolean, loseLogo: () => void): Layout {
  const { screen, scene, scores, demo, result, visit } = flow;
  const text = TEXTS[flow.language];
  const venue = renderVenue(isLogoMissing ? { ...settings, logo: '' } : settings, loseLogo);
  const goOn = visit && (() => flow.goOn());
  return {
    screen,
    scene,
    floor: demo ? 'with-lobby starts' : result ? 'with-result' : 'with-rail',
    panel: [venue, renderPanel(flow)],
    banner:
      demo &&
      renderBanner(text, {
        isAttract: screen === 'attract',
        faults,
        cannotSave: scores.hasFailed,
        isLogoMissing,
        goOn,
      }),
    game: demo ?? visit?.element,
    dialog: renderDialog(flow),
    dialogName: screen === 'hint' ? text.hint : text.staff,
    warning: flow.isWarning ? text.stillThere : undefined,
    // Only a game's own button gives up the game that Home left. A touch on its picture leads back to it.
    pressFloor: demo && !visit ? () => flow.play(flow.offer) : undefined,
    pressGame: demo && visit?.offer.name === flow.offer.name ? goOn : undefined,
  };
}
