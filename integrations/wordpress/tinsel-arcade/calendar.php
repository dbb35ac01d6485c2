<?php
// The calendar's block and shortcode.

namespace TinselArcade;

defined('ABSPATH') || exit;

const MOST_DOORS = 31;

/** A game goes into the door's own slot, where it takes the place of the tree. */
function door_markup(int $door, string $content, string $game): string
{
    return preg_replace('/^<[a-z-]+/', "$0 slot=\"game-$door\"", $game) . slotted("door-$door", $content);
}

/** `$doors` has each door's markup under its number. */
function render_calendar(array $given, array $doors): string
{
    $attributes = prepare('tinsel-calendar', $given);
    // A preview's date would unlock doors whose content the server still keeps.
    $isPreview = isset($attributes['today']) && is_preview() && current_user_can('edit_post', get_the_ID());
    if (!$isPreview) {
        unset($attributes['today']);
    }
    $zone = zone_named($attributes['time-zone'] ?? '');
    $starts = $zone ? first_day($attributes['starts'] ?? '', (new \DateTimeImmutable('@' . now()))->setTimezone($zone)) : null;
    if (!$starts) {
        // The element names the wrong value, and no door is given away.
        return element('tinsel-calendar', $attributes, logo($given));
    }

    $content = logo($given);
    foreach (array_filter($doors) as $door => $markup) {
        $opens = opening_time($starts, $door, $zone);
        $content .= $isPreview || $opens <= now() ? $markup : sprintf(
            '<data hidden data-door="%d" data-opens="%d" data-url="%s" data-waiting="%s" value="%s"></data>',
            $door,
            $opens,
            esc_url(rest_url('tinsel-arcade/v1/door')),
            esc_attr__('What is behind this door has not arrived yet. It will appear here by itself.', 'tinsel-arcade'),
            seal($markup, $opens)
        );
    }
    enqueue_script('tinsel-arcade-doors', 'doors.js');
    return element('tinsel-calendar', ['starts' => $starts, 'time-zone' => name_for_browser($zone)] + $attributes, $content);
}

function calendar_shortcode($given, $content = ''): string
{
    preg_match_all('/' . get_shortcode_regex(['tinsel-door']) . '/', (string) $content, $found, PREG_SET_ORDER);
    $doors = [];
    $door = 0;
    foreach ($found as [, , , $text, , $message]) {
        $attributes = shortcode_attributes((array) shortcode_parse_atts($text));
        $door = (int) unquoted((string) ($attributes['number'] ?? '')) ?: $door + 1;
        $isGame = preg_match('/' . get_shortcode_regex(GAMES) . '/', $message, $game);
        $words = wp_kses_post(do_shortcode($isGame ? str_replace($game[0], '', $message) : $message));
        $doors[$door] = ($doors[$door] ?? '') . door_markup($door, prize($attributes, $words), $isGame ? do_shortcode($game[0]) : '');
    }
    return render_calendar(shortcode_attributes((array) $given), array_intersect_key($doors, array_flip(range(1, MOST_DOORS))));
}

/** Each block inside it is a door, in order. */
function calendar_block(array $given, string $content, \WP_Block $block): string
{
    $wrapper = get_block_wrapper_attributes();
    $doors = [];
    foreach (array_slice($block->parsed_block['innerBlocks'], 0, MOST_DOORS) as $index => $door) {
        $game = $content = '';
        foreach ($door['innerBlocks'] as $inner) {
            $tag = str_replace('tinsel-arcade/', '', (string) $inner['blockName']);
            if (!$game && in_array($tag, GAMES, true)) {
                $game = render_game($tag, (new \WP_Block($inner))->attributes, '');
            } else {
                $content .= render_block($inner);
            }
        }
        // What a post's own filters do comes too late for a door that is sealed.
        $content = do_shortcode($GLOBALS['wp_embed']->autoembed($content));
        $isEmpty = trim(preg_replace('#<p\b[^>]*>\s*</p>#', '', $content)) === '';
        $doors[$index + 1] = door_markup($index + 1, $isEmpty ? '' : $content, $game);
    }
    return sprintf('<div %s>%s</div>', $wrapper, render_calendar($given + ['doors' => count($doors) ?: ''], $doors));
}

add_action('init', function (): void {
    add_shortcode('tinsel-calendar', __NAMESPACE__ . '\calendar_shortcode');
    // A door outside a calendar shows nothing, so a lost closing tag gives no prize away.
    add_shortcode('tinsel-door', '__return_empty_string');
    register_block_type(__DIR__ . '/blocks/tinsel-calendar', [
        'render_callback' => __NAMESPACE__ . '\calendar_block',
        'skip_inner_blocks' => true,
    ]);
    register_block_type(__DIR__ . '/blocks/door', ['render_callback' => '__return_empty_string']);
}, 11);
