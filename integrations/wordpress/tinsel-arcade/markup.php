<?php
// From what an author typed to a safe tag.

namespace TinselArcade;

defined('ABSPATH') || exit;

const COLOURS = [
    'background' => '--tinsel-background',
    'text' => '--tinsel-text',
    'accent' => '--tinsel-accent',
    'foliage' => '--tree-foliage',
];

/** The element's own attributes, and those that the plugin adds. */
function attribute_names(string $tag): array
{
    $colours = $tag === 'tetris-diagram' ? [] : ['background', 'text', 'accent'];
    return [...ATTRIBUTES[$tag], 'id', 'lang', ...$colours, ...($tag === 'xmas-tree-puzzle' ? ['foliage'] : [])];
}

/** By its name, as on the embed page. Such a value must be a web address. */
function holds_address(string $name): bool
{
    return (bool) preg_match('/(^|-)(src|url|action)$/', $name);
}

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

function known_attributes(array $names, array $given): array
{
    $attributes = [];
    foreach ($names as $name) {
        $value = $given[$name] ?? $given[str_replace('-', '_', $name)] ?? '';
        if ($value === true) {
            $attributes[$name] = 'true';
        } elseif (is_scalar($value) && $value !== '' && $value !== false) {
            // The editor stores line ends as tags, and some signs as entities.
            $lines = preg_replace('#<br ?/?>|</?p>#i', "\n", (string) $value);
            $attributes[$name] = preg_replace('/\s*\n\s*/', in_array($name, DRAWN_IN_ROWS, true) ? '/' : ' ', html_entity_decode($lines, ENT_QUOTES | ENT_HTML5));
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

function colour_in(string $value): string
{
    return preg_match('/#[\da-f]{3,8}\b|(?:rgb|hsl)a?\([\d\s.,%\/]+\)|^\W*\K[a-z]+(?=\W*$)/iu', $value, $colour) ? $colour[0] : '';
}

function unquoted(string $value): string
{
    return preg_replace('/^[\s“”„‘’«»″]+|[\s“”‘’«»″]+$/u', '', $value);
}

/** A picture is named by its address, or by its file's name in the Media Library. */
function picture_url(string $picture): string
{
    if ($picture === '' || strpos($picture, '/') !== false) {
        return esc_url($picture, ['http', 'https']);
    }
    $name = sanitize_title(pathinfo($picture, PATHINFO_FILENAME));
    $found = $name ? get_posts(['post_type' => 'attachment', 'post_status' => 'inherit', 'name' => $name, 'numberposts' => 1]) : [];
    return $found ? esc_url(wp_get_attachment_url($found[0]->ID)) : '';
}

function logo(array $given): string
{
    $logo = known_attributes(['logo', 'logo-background'], $given);
    $url = picture_url(unquoted($logo['logo'] ?? ''));
    $ground = colour_in($logo['logo-background'] ?? '');
    $plate = $ground ? " style=\"background:$ground;box-sizing:border-box;padding:3px 8px;border-radius:6px\"" : '';
    return $url ? "<img slot=\"logo\" src=\"$url\" alt=\"\"$plate>" : '';
}

/** The logo, and the pictures for the slots of their own names. Only the tree has a face. */
function pictures(string $tag, array $given): string
{
    $html = logo($given);
    foreach (known_attributes($tag === 'xmas-tree-puzzle' ? ['backdrop', 'face'] : ['backdrop'], $given) as $slot => $picture) {
        $url = picture_url(unquoted($picture));
        $html .= $url ? "<img slot=\"$slot\" src=\"$url\" alt=\"\">" : '';
    }
    return $html;
}

/** A message, between the picture and the link that its shortcode names. */
function prize(array $given, string $message): string
{
    $extras = array_map(__NAMESPACE__ . '\unquoted', known_attributes(['picture', 'alt', 'link', 'link-text'], $given));
    $picture = picture_url($extras['picture'] ?? '');
    $link = esc_url($extras['link'] ?? '', ['http', 'https', 'mailto']);
    $image = '<img src="%s" alt="%s" style="display:block;max-width:100%%;max-height:min(22vh,140px);margin:0 auto .35em">';
    return ($picture ? sprintf($image, $picture, esc_attr($extras['alt'] ?? '')) : '')
        . $message
        . ($link ? sprintf('<a href="%s" target="_blank" style="display:block">%s</a>', $link, esc_html($extras['link-text'] ?? $extras['link'])) : '');
}

/** esc_url would take the braces out of an `entry-url`, and knows no `data:`. */
function safe_address(string $typed): string
{
    if ($typed === NO_ENTRIES) {
        return $typed;
    }
    $address = esc_url(preg_replace(['/[“”„‘’«»″]/u', '/\{replay\}/i'], ['', '%7Breplay%7D'], $typed), ['http', 'https']);
    return str_ireplace('%7Breplay%7D', '{replay}', $address);
}

function element(string $tag, array $attributes, string $content): string
{
    $html = $style = '';
    foreach ($attributes as $name => $value) {
        if (isset(COLOURS[$name])) {
            $style .= colour_in($value) ? COLOURS[$name] . ':' . colour_in($value) . ';' : '';
        } else {
            $safe = holds_address($name) ? safe_address($value) : htmlspecialchars($value, ENT_QUOTES);
            $html .= sprintf(' %s="%s"', $name, strtr($safe, ['[' => '&#91;', ']' => '&#93;']));
        }
    }
    $html .= $style ? sprintf(' style="%s"', esc_attr($style)) : '';
    return sprintf('<%1$s%2$s>%3$s</%1$s>', $tag, $html, $content);
}
