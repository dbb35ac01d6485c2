// This kiosk's settings, which stay the same for as long as its page is open.
import { optionsInAddress } from '../address.js';
import { readSettings } from './settings.js';

export const { settings, faults } = readSettings(optionsInAddress());
