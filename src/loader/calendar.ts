// The calendar without its games, which the loader fetches by themselves.
import { register } from '../components/shared/arcade-element.js';
import { TinselCalendar } from '../components/tinsel-calendar/element.js';

register('tinsel-calendar', TinselCalendar);
