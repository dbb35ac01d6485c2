<?php
// The calendar's block and shortcode.

namespace TinselArcade;

defined('ABSPATH') || exit;

/** It is not rendered, because rendering a block can put its data anywhere in the page, as an image's lightbox does. */
function locked_door(int $number, array $parts, int $opens): string
{
    enqueue_for_door($parts);
    return sprintf(
        '<data hidden data-door="%d" data-opens="%d" data-url="%s" data-home="%s" data-waiting="%s" data-failed="%s" value="%s"></data>',
        $number,
        $opens,
        esc_url(rest_url('tinsel-arcade/v1/door')),
        esc_url(home_url('/')),
        esc_attr__('What is behind this door has not arrived yet. It will appear here by itself.', 'tinsel-arcade'),
        esc_attr__('What is behind this door could not be fetched. Reload the page, or tell the site’s owner.', 'tinsel-arcade'),
        seal(wp_json_encode(['version' => SEAL_VERSION, 'post' => (int) get_the_ID()] + compact('number', 'parts')), $opens)
    );
}

/** `$doors` has each door's parts under its number. */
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
        return element('tinsel-calendar', $attributes, pictures('tinsel-calendar', $given));
    }

    $content = pictures('tinsel-calendar', $given);
    foreach (array_filter($doors) as $number => $parts) {
        $opens = opening_time($starts, $number, $zone);
        $content .= $isPreview || $opens <= now() ? render_door($number, $parts) : locked_door($number, $parts, $opens);
    }
    enqueue_script('tinsel-arcade-doors', 'doors.js');
    return element('tinsel-calendar', ['starts' => $starts, 'time-zone' => name_for_browser($zone)] + $attributes, $content);
}

/** Only somebody who could read the doors anyway may preview a stored calendar on another day. */
function allowed_attributes(array $given, array $record): array
{
    return isset($given['today']) && !may_read(get_current_user_id(), $record) ? array_diff_key($given, ['today' => 0]) : $given;
}

function calendar_shortcode($given, $content = ''): string
{
    $given = shortcode_attributes((array) $given);
    $doors = doors_in_shortcodes((string) $content, false);
    if ($doors || !isset($given['stored'])) {
        return render_calendar($given, $doors);
    }
    $record = find_record((string) $given['stored']);
    $first = $record ? tags_in($record['text'])[0] ?? null : null;
    if (!$first || $first['name'] !== 'tinsel-calendar') {
        return '';
    }
    $needs_paragraphs = (bool) preg_match('#^\s*<(br|/p)\b#', (string) $content);
    return render_calendar(allowed_attributes(attributes_of($first), $record), doors_in_shortcodes($record['text'], $needs_paragraphs));
}

function stored_calendar_block(string $reference): string
{
    $record = find_record($reference);
    // A block that was left open comes after the doors in it.
    $blocks = $record ? wp_list_filter(parse_blocks($record['text']), ['blockName' => 'tinsel-arcade/tinsel-calendar']) : [];
    $block = end($blocks);
    if (!$block || (tags_in($record['text'])[0]['name'] ?? '') !== 'wp:tinsel-arcade/tinsel-calendar') {
        return '';
    }
    return render_block(['attrs' => allowed_attributes(array_diff_key((array) $block['attrs'], ['stored' => 0]), $record)] + $block);
}

function calendar_block(array $given, string $content, \WP_Block $block): string
{
    if (isset($given['stored']) && !$block->parsed_block['innerBlocks']) {
        return stored_calendar_block($given['stored']);
    }
    $wrapper = get_block_wrapper_attributes();
    $doors = doors_in_blocks($block->parsed_block['innerBlocks']);
    return sprintf('<div %s>%s</div>', $wrapper, render_calendar($given + ['doors' => count($doors) ?: ''], $doors));
}

add_action('init', function (): void {
    add_shortcode('tinsel-calendar', __NAMESPACE__ . '\calendar_shortcode');
    // A door outside a calendar shows nothing.
    add_shortcode('tinsel-door', '__return_empty_string');
    register_block_type(__DIR__ . '/blocks/tinsel-calendar', [
        'render_callback' => __NAMESPACE__ . '\calendar_block',
        'skip_inner_blocks' => true,
    ]);
    register_block_type(__DIR__ . '/blocks/door', ['render_callback' => '__return_empty_string', 'skip_inner_blocks' => true]);
}, 11);
