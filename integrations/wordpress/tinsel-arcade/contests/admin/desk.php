<?php
// The organiser's desk, with a contest's entries.

namespace TinselArcade;

defined('ABSPATH') || exit;

const DESK_ACTION = 'tinsel_arcade_desk';

function desk_url(int $contest): string
{
    return admin_page_url(CONTESTS_PAGE, ['desk' => $contest]);
}

function print_desk(object $row): void
{
    $contest = published_contest_of($row);
    $game = $contest && $contest['tag'] ? ['tag' => $contest['tag'], 'attributes' => $contest['game']] : json_decode($row->game, true);
    enqueue($game['tag']);
    enqueue_language(determine_locale());
    enqueue_script('tinsel-arcade-desk', 'assets/desk.js');
    enqueue_script('tinsel-arcade-desk-page', 'contests/admin/desk.js');
    $settings = $game + [
        'game' => CONTEST_GAMES[$game['tag']],
        'url' => add_query_arg(['action' => DESK_ACTION, 'contest' => $row->id, '_wpnonce' => wp_create_nonce(DESK_ACTION)], admin_url('admin-ajax.php')),
        'closes' => $contest['last_day'] ?? '',
        'timeZone' => name_for_browser(zone_named($game['attributes']['time-zone'] ?? '') ?? wp_timezone()),
        'lang' => str_replace('_', '-', determine_locale()),
        'failed' => __('The entries could not be fetched. Reload the page.', 'tinsel-arcade'),
    ];
    print_heading($row->name, link_to(admin_page_url(ENTRIES_PAGE, ['contest' => $row->id]), __('Entries', 'tinsel-arcade'), 'page-title-action'));
    printf(
        '<p>%s</p><p id="tinsel-arcade-desk" role="status" data-settings="%s">%s</p>',
        as_text(state_in_words($contest)),
        as_text(wp_json_encode($settings)),
        esc_html__('Fetching the entries…', 'tinsel-arcade')
    );
}

add_action('wp_ajax_' . DESK_ACTION, function (): void {
    if (!current_user_can(entries_capability()) || !check_ajax_referer(DESK_ACTION, false, false)) {
        send_uncached('{}', 403);
    }
    try {
        send_uncached(entries_json((int) asked('contest'), false, fn($row) => [
            'name' => $row->name,
            'email' => $row->email,
            'replay' => $row->replay,
            'date' => strtr($row->received, ' ', 'T') . 'Z',
            'isNameHidden' => $row->status !== 'approved',
        ]), 200);
    } catch (WriteFailure $failure) {
        send_uncached('{}', 503);
    }
});
