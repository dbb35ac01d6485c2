<?php
// From what an author typed to a safe tag.

namespace TinselArcade;

defined('ABSPATH') || exit;

const SHARED_ATTRIBUTES = [
    'seed', 'time-zone', 'autostart', 'autoplay', 'replay', 'controls', 'label', 'theme', 'sound', 'music', 'music-src',
    'storage', 'id', 'lang', 'background', 'text', 'accent',
];
const GAME_ATTRIBUTES = [
    'xmas-tree-puzzle' => ['rows', 'shape', 'wrap', 'difficulty', 'puzzle'],
    'tetris-board' => ['rules', 'mode', 'level', 'field', 'queue'],
];
const COLOURS = ['background', 'text', 'accent'];

/** WordPress splits a value in curly quotes at its spaces, and gives a bare word such as `autostart` a number. */
function shortcode_attributes(array $parsed): array
{
    $attributes = [];
    $unclosed = null;
    foreach ($parsed as $name => $value) {
        if ($unclosed !== null) {
            $attributes[$unclosed] .= ' ' . (is_int($name) ? $value : "$name=$value");
            $name = $unclosed;
        } elseif (is_int($name)) {
            $attributes[$name = strtolower($value)] = true;
        } else {
            $attributes[$name] = $value;
        }
        $text = (string) $attributes[$name];
        $unclosed = preg_match('/^[“”„‘«]/u', $text) && !preg_match('/.[“”’»″]$/su', $text) ? $name : null;
    }
    return $attributes;
}

function known_attributes(string $tag, array $given): array
{
    $attributes = [];
    foreach ([...GAME_ATTRIBUTES[$tag], ...SHARED_ATTRIBUTES] as $name) {
        $value = $given[$name] ?? $given[str_replace('-', '_', $name)] ?? '';
        if ($value === true) {
            $attributes[$name] = 'true';
        } elseif (is_scalar($value) && $value !== '' && $value !== false) {
            // The editor stores line ends as tags, and some signs as entities.
            $lines = preg_replace('#<br ?/?>|</?p>#i', "\n", (string) $value);
            $attributes[$name] = preg_replace('/\s*\n\s*/', $name === 'shape' || $name === 'field' ? '/' : ' ', html_entity_decode($lines, ENT_QUOTES | ENT_HTML5));
        }
    }
    return $attributes;
}

/**
 * A shortcode can stand in a paragraph, which a `<div>` or any block in the message would close, leaving the message
 * outside the game. An `<object>` without data shows its content, and nothing in it can close what is around it.
 */
function slotted(string $slot, string $content): string
{
    $contained = force_balance_tags(preg_replace('#</?object\b[^>]*>#i', '', $content));
    return trim($contained) === '' ? '' : "<object slot=\"$slot\" role=\"none\">$contained</object>";
}

function element(string $tag, array $attributes, string $won): string
{
    $html = $style = '';
    foreach ($attributes as $name => $value) {
        if (in_array($name, COLOURS, true)) {
            $style .= preg_match('/#[\da-f]{3,8}\b|(?:rgb|hsl)a?\([\d\s.,%\/]+\)|^\W*\K[a-z]+(?=\W*$)/iu', $value, $colour) ? "--tinsel-$name:$colour[0];" : '';
        } else {
            $safe = $name === 'music-src' ? esc_url(preg_replace('/[“”‘’]/u', '', $value), ['http', 'https']) : htmlspecialchars($value, ENT_QUOTES);
            $html .= sprintf(' %s="%s"', $name, strtr($safe, ['[' => '&#91;', ']' => '&#93;']));
        }
    }
    $html .= $style ? sprintf(' style="%s"', esc_attr($style)) : '';
    return sprintf('<%1$s%2$s>%3$s</%1$s>', $tag, $html, slotted('won', $won));
}
