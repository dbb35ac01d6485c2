<?php
// A queue's pattern, such as [SZO]p2,*p4, has signs that WordPress and its editors take for their own.

namespace TinselArcade;

defined('ABSPATH') || exit;

const PIECE_SET = '\[[\^ˆ＾\s,a-z]*+\]';

/** A square bracket would end the shortcode, so those of a queue become round before WordPress looks for the end. */
function with_round_brackets($text)
{
    if (!is_string($text) || strpos($text, '[tetris-') === false) {
        return $text;
    }
    return preg_replace_callback(
        '/\[tetris-(?:board|diagram)\b[^\[\]]*?\bqueue\s*=\K(?:[^\[\]=]++|' . PIECE_SET . ')*+/iu',
        fn($queue) => strtr($queue[0], '[]', '()'),
        $text
    ) ?? $text;
}

/** An editor makes italics of what is between two stars, and some keyboards give an accent for ^. */
function pattern_as_typed(string $queue): string
{
    return strtr(preg_replace('#</?(?:em|i)>#i', '*', $queue), ['(' => '[', ')' => ']', 'ˆ' => '^']);
}

// This is before any other filter that looks for shortcodes.
foreach (['the_content', 'widget_text', 'widget_block_content'] as $hook) {
    add_filter($hook, __NAMESPACE__ . '\with_round_brackets', 1);
}
