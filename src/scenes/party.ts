import plain from './plain.js';

export default { ...plain };
