// The part of Lit that our elements and its own directives import. Under the loader they all share it.
export { css, defaultConverter, html, LitElement, noChange, notEqual, nothing, render, svg, _$LH } from 'lit';
