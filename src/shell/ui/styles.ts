import { cardStyles } from './card.styles.js';
import { veilStyles } from './dialogs/veil.styles.js';
import { frameStyles } from './frame.styles.js';
import { landscapeStyles } from './landscape.styles.js';
import { themeStyles } from './theme.styles.js';
import { widgetStyles } from './widgets.styles.js';

export const sharedStyles = [frameStyles, themeStyles, landscapeStyles, cardStyles, veilStyles, widgetStyles];
