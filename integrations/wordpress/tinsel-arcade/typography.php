<?php
// WordPress prettifies dashes, quotes and the x between numbers. That would spoil a code such as SAVE--10 or 5x5.

namespace TinselArcade;

defined('ABSPATH') || exit;

/** It marks a message from before WordPress prettifies until the shortcode runs, which drops it as an unknown tag. */
const AS_TYPED = 'tinsel-as-typed';

// A block theme prettifies the whole page once more, after the shortcodes.
add_filter('no_texturize_tags', fn($tags) => [...array_values((array) $tags), AS_TYPED, ...array_keys(ATTRIBUTES)]);

/** Not `no_texturize_shortcodes`: after a game without a closing tag, that would apply to the rest of the post. */
function mark_messages($text)
{
    if (!is_string($text) || !array_filter(PLAYABLE, fn($tag) => strpos($text, "[/$tag]") !== false)) {
        return $text;
    }
    preg_match_all('/' . get_shortcode_regex(PLAYABLE) . '/', without_inner_brackets($text), $found, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    $messages = [];
    foreach ($found as [, [$before], , , , [$message, $start], [$after]]) {
        if (trim($message) !== '' && !($before && $after)) {
            $messages[] = ['start' => $start, 'end' => $start + strlen($message)];
        }
    }
    return replace_pieces($text, $messages, fn($piece) => sprintf(
        '<%1$s>%2$s</%1$s>',
        AS_TYPED,
        substr($text, $piece['start'], $piece['end'] - $piece['start'])
    ));
}

// This is after the blocks are rendered, and before the text is prettified.
add_filter('the_content', __NAMESPACE__ . '\mark_messages', 9);
add_filter('widget_text_content', __NAMESPACE__ . '\mark_messages', 9);
