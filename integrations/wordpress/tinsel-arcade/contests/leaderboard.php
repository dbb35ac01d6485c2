<?php
// The leaderboard's block and shortcode.

namespace TinselArcade;

defined('ABSPATH') || exit;

/** A game with help doesn't count. */
const NO_HELP = 'no-hint no-solve no-autoplay';
const NO_ENTRIES = 'data:application/json,%7B%22version%22:1,%22entries%22:%5B%5D%7D';

/** The post that is being shown, which in a preview has the text that is not saved yet. */
function shown_contest(string $id): ?array
{
    return contests_in(get_post())[contest_key($id)] ?? null;
}

/** A list of posts can show a post beside its duplicate, and each leaderboard must find its own game. */
function id_in_page(string $id): string
{
    static $first_posts = [];
    return ($first_posts[$id] ??= get_the_ID()) === get_the_ID() ? $id : "$id-" . get_the_ID();
}

/** A game's attributes, with what it needs if it is a contest's. */
function for_contest(array $given): array
{
    $id = plain_attribute('id', $given);
    return $id !== '' && shown_contest($id) ? ['id' => id_in_page($id)] + $given + ['controls' => NO_HELP] : $given;
}

function note_for_owner(string $words): string
{
    $style = 'display:block;margin:1em 0;padding:.6em 1em;border:1px dashed;border-radius:8px';
    $may_edit = get_post() ? current_user_can('edit_post', get_the_ID()) : current_user_can('edit_theme_options');
    return $words && $may_edit ? sprintf('<span role="note" style="%s">%s</span>', $style, esc_html($words)) : '';
}

function render_leaderboard(string $id, array $given, string $terms): string
{
    $contest = shown_contest($id);
    $attributes = ['for' => $contest ? id_in_page($id) : $id] + prepare(LEADERBOARD, $given);
    if (isset($attributes['action']) && isset($attributes['src'])) {
        $problem = '';
    } elseif (!$contest) {
        $problem = __('A leaderboard takes entries only in the text of a post or a page.', 'tinsel-arcade');
    } else {
        $problem = $contest['problem'];
        $url = $contest['takes_entries'] ? contest_url($contest) : '';
        // A draft has no list to fetch.
        $is_published = isset(published_contests($contest['post'])[$contest['key']]);
        $attributes += array_filter(['src' => $is_published ? $url : NO_ENTRIES, 'action' => $problem ? '' : $url]);
    }
    if ($contest && !$contest['problem']) {
        $attributes = array_filter(['closes' => $contest['last_day']]) + $attributes;
    }
    $colours = wp_array_slice_assoc($contest['game'] ?? [], ['background', 'text', 'accent']);
    return note_for_owner($problem) . element(LEADERBOARD, $attributes + $colours, slotted('terms', $terms));
}

function leaderboard_shortcode($given, $content = ''): string
{
    $given = shortcode_attributes((array) $given);
    return render_leaderboard(game_id_in($given), $given, wp_kses_post(do_shortcode((string) $content)));
}

function leaderboard_block(array $given, string $content, \WP_Block $block): string
{
    $wrapper = get_block_wrapper_attributes();
    $id = contest_in_block($block->parsed_block)['id'];
    $game = game_in_block($block->parsed_block);
    return sprintf(
        '<div %s>%s<div style="margin-top:1em">%s</div></div>',
        $wrapper,
        $game ? render_block(['attrs' => compact('id') + (array) $game['attrs']] + $game) : '',
        render_leaderboard($id, wp_array_slice_assoc($given, ['closes', 'rows']), wp_kses_post($given['terms'] ?? ''))
    );
}

add_action('init', function (): void {
    $needs = ['tinsel-arcade-editor'];
    wp_register_script('tinsel-arcade-contest-editor', asset_url('contests/editor.js'), $needs, asset_version('contests/editor.js'));
    wp_set_script_translations('tinsel-arcade-contest-editor', 'tinsel-arcade', dirname(PLUGIN_FILE) . '/languages');
    add_shortcode(LEADERBOARD, __NAMESPACE__ . '\leaderboard_shortcode');
    register_block_type(dirname(PLUGIN_FILE) . '/blocks/' . LEADERBOARD, [
        'render_callback' => __NAMESPACE__ . '\leaderboard_block',
        'skip_inner_blocks' => true,
    ]);
}, 11);

// The block warns before a change that would leave its entries behind.
add_action('enqueue_block_editor_assets', function (): void {
    $counts = [];
    try {
        foreach (contests_in(get_post()) as $contest) {
            $row = contest_row($contest);
            $counts[$contest['id']] = $row ? (int) sql('get_var', 'SELECT COUNT(*) FROM ' . entries_table() . ' WHERE contest = %d', $row->id) : 0;
        }
    } catch (WriteFailure $failure) {
        // The block works without them.
    }
    $known = ['counts' => (object) $counts, 'noEntries' => NO_ENTRIES, 'page' => current_user_can(entries_capability()) ? admin_page_url(CONTESTS_PAGE) : ''];
    wp_add_inline_script('tinsel-arcade-contest-editor', 'window.tinselArcadeContests = ' . wp_json_encode($known, JSON_HEX_TAG) . ';', 'before');
});
