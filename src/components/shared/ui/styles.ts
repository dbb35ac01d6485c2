import { frameStyles } from './frame.styles.js';
import { themeStyles } from './theme.styles.js';
import { widgetStyles } from './widgets.styles.js';

export const sharedStyles = [frameStyles, themeStyles, widgetStyles];
