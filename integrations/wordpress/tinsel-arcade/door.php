<?php
// A door as plain data, read from blocks or shortcodes, and its markup. Each door is a list of parts: one with its
// `blocks`, or one for each shortcode of that number, with `attributes` and `text`.

namespace TinselArcade;

defined('ABSPATH') || exit;

const MOST_DOORS = 31;

/** Each block inside the calendar is a door, in order. */
function doors_in_blocks(array $blocks): array
{
    $doors = [];
    foreach (array_slice($blocks, 0, MOST_DOORS) as $index => $door) {
        $source = serialize_blocks($door['innerBlocks']);
        $is_empty = trim(preg_replace('#<!-- /?wp:paragraph\b.*?-->|<p\b[^>]*>\s*</p>#', '', $source)) === '';
        $doors[$index + 1] = $is_empty ? [] : [['blocks' => $source, 'notes' => notes_marked_in($source)]];
    }
    return $doors;
}

/** A door ends at the next of our tags, so one that was not closed never takes in the next day's. */
function doors_in_shortcodes(string $content, bool $needs_paragraphs): array
{
    $tags = array_values(array_filter(tags_in($content), fn($tag) => !$tag['is_block']));
    $doors = [];
    $number = 0;
    foreach ($tags as $index => $tag) {
        if ($tag['kind'] !== 'door' || $tag['role'] === 'close') {
            continue;
        }
        $attributes = attributes_of($tag);
        $number = (int) unquoted((string) ($attributes['number'] ?? '')) ?: $number + 1;
        $end = $tag['role'] === 'whole' ? $tag['end'] : $tags[$index + 1]['start'] ?? strlen($content);
        $text = substr($content, $tag['end'], $end - $tag['end']);
        if ($number >= 1 && $number <= MOST_DOORS && (trim($text) !== '' || array_diff_key($attributes, ['number' => 0]))) {
            $doors[$number][] = compact('attributes', 'text', 'needs_paragraphs') + ['notes' => notes_marked_in($text)];
        }
    }
    return $doors;
}

function attributes_of(array $tag): array
{
    return shortcode_attributes((array) (shortcode_parse_atts($tag['attributes']) ?: []));
}

/** Gives the content and the game. */
function render_blocks_of_door(string $source): array
{
    $game = $content = '';
    foreach (parse_blocks($source) as $block) {
        $tag = str_replace('tinsel-arcade/', '', (string) $block['blockName']);
        if (!$game && in_array($tag, GAMES, true)) {
            $game = render_game($tag, (new \WP_Block($block))->attributes, '');
        } else {
            $content .= render_block($block);
        }
    }
    $content = do_shortcode($GLOBALS['wp_embed']->autoembed($GLOBALS['wp_embed']->run_shortcode(with_round_brackets($content))));
    return [trim(preg_replace('#<p\b[^>]*>\s*</p>#', '', $content)) === '' ? '' : $content, $game];
}

/** Gives the content and the game. It does what a post's own filters would have done, but for changing its signs. */
function render_shortcode_of_door(array $part): array
{
    // An address that touches the door's tags is not on a line of its own, and stays text.
    $text = substr($GLOBALS['wp_embed']->autoembed($GLOBALS['wp_embed']->run_shortcode(with_round_brackets("|{$part['text']}|"))), 1, -1);
    if (strpos($text, '<!-- wp:') !== false || strpos($text, '<!-- /wp:') !== false) {
        $text = implode('', array_map('render_block', parse_blocks(replace_pieces($text, unpaired_delimiters($text), fn() => ''))));
    } elseif ($part['needs_paragraphs']) {
        $text = trim(shortcode_unautop(wpautop(trim($text))));
        $text = substr_count($text, '<p>') === 1 ? preg_replace('#^<p>(.*)</p>$#s', '$1', $text) : $text;
    }
    $is_game = preg_match('/' . get_shortcode_regex(GAMES) . '/', $text, $game);
    $words = wp_kses_post(do_shortcode($is_game ? str_replace($game[0], '', $text) : $text));
    return [prize($part['attributes'], $words), $is_game ? do_shortcode($game[0]) : ''];
}

function render_door(int $number, array $parts): string
{
    $markup = '';
    foreach ($parts as $part) {
        [$content, $game] = isset($part['blocks']) ? render_blocks_of_door($part['blocks']) : render_shortcode_of_door($part);
        // A game goes into the door's own slot, where it takes the place of the tree.
        $markup .= preg_replace('/^<[a-z-]+/', "$0 slot=\"game-$number\"", $game) . slotted("door-$number", $content . notes_markup($part['notes']));
    }
    return $markup;
}

/** Loads the files that a door will need, going only by the names of its blocks and shortcodes. */
function enqueue_for_door(array $parts): void
{
    $source = implode('', array_map(fn($part) => $part['blocks'] ?? $part['text'], $parts));
    foreach (array_keys(ATTRIBUTES) as $tag) {
        if (has_shortcode($source, $tag) || has_block("tinsel-arcade/$tag", $source)) {
            enqueue($tag);
            // The diagram may offer to play its position.
            enqueue($tag === 'tetris-diagram' ? 'tetris-board' : $tag);
        }
    }
    preg_match_all('/<!--\s+wp:([\w\/-]+)/', $source, $found);
    foreach (array_unique($found[1]) as $name) {
        $type = \WP_Block_Type_Registry::get_instance()->get_registered(strpos($name, '/') ? $name : "core/$name");
        array_map('wp_enqueue_style', [...$type->style_handles ?? [], ...$type->view_style_handles ?? []]);
        array_map('wp_enqueue_script', [...$type->script_handles ?? [], ...$type->view_script_handles ?? []]);
    }
}

/** For a page that was made before the door's day, which lacks the styles that only rendering gives. */
function render_late_door(int $number, array $parts, int $post): string
{
    if ($post && ($GLOBALS['post'] = get_post($post))) {
        setup_postdata($GLOBALS['post']);
    }
    enqueue('tinsel-calendar');
    enqueue_for_door($parts);
    ob_start();
    wp_styles()->do_items();
    ob_end_clean();

    $markup = render_door($number, $parts);
    wp_enqueue_stored_styles();
    ob_start();
    wp_styles()->do_items();
    $styles = trim(ob_get_clean());
    return $markup === '' ? '' : $markup . $styles;
}
