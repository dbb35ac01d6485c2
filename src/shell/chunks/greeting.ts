// The chunk that sets the host's greeting and logo, which is fetched for an element that has content.
import { followGreetings } from '../ui/greeting.js';
import { greetingStyles } from '../ui/greeting.styles.js';

export default { followGreetings, styles: greetingStyles };
