// The stand-alone pages carry every language, because they may load nothing else.
import '../src/locales/de.js';
import '../src/locales/es.js';
import '../src/locales/fr.js';
import '../src/locales/ja.js';
import '../src/locales/zh.js';
