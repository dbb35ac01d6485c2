<?php
// Entries in WordPress's tools for personal data.

namespace TinselArcade;

defined('ABSPATH') || exit;

const EXPORTED_AT_ONCE = 50;

/** A condition and its value. anna@example.org also stands for anna+2@example.org, but not the other way round. */
function entries_of_address(string $email): array
{
    $email = strtolower(trim($email));
    return strpos($email, '+') ? ['LOWER(email) = %s', $email] : ['mailbox = %s', mailbox_of($email)];
}

function export_entries(string $email, int $page)
{
    [$condition, $value] = entries_of_address($email);
    try {
        $rows = sql(
            'get_results',
            'SELECT entry.*, contest.title FROM ' . entries_table() . ' entry LEFT JOIN ' . contests_table() . " contest ON contest.id = entry.contest
            WHERE $condition ORDER BY entry.id LIMIT %d OFFSET %d",
            ...[$value, EXPORTED_AT_ONCE, ($page - 1) * EXPORTED_AT_ONCE]
        );
    } catch (WriteFailure $failure) {
        return new \WP_Error('unavailable', __('The site’s database did not answer. Please try again.', 'tinsel-arcade'));
    }
    $field = fn(string $name, ?string $value) => ['name' => $name, 'value' => htmlspecialchars((string) $value, ENT_NOQUOTES)];
    $items = array_map(fn($row) => [
        'group_id' => 'tinsel-arcade-entries',
        'group_label' => __('Contest entries', 'tinsel-arcade'),
        'item_id' => "tinsel-arcade-entry-$row->id",
        'data' => [
            $field(__('Contest', 'tinsel-arcade'), $row->title),
            $field(__('Name', 'tinsel-arcade'), $row->name),
            $field(__('Mail address', 'tinsel-arcade'), $row->email),
            $field(__('Received', 'tinsel-arcade'), "$row->received UTC"),
            $field(__('Status', 'tinsel-arcade'), status_labels()[$row->status] ?? $row->status),
            $field(__('Replay', 'tinsel-arcade'), $row->replay),
        ],
    ], $rows);
    return ['data' => $items, 'done' => count($rows) < EXPORTED_AT_ONCE];
}

function erase_entries(string $email)
{
    [$condition, $value] = entries_of_address($email);
    try {
        $removed = sql('query', 'DELETE FROM ' . entries_table() . " WHERE $condition", $value);
    } catch (WriteFailure $failure) {
        return new \WP_Error('unavailable', __('The site’s database did not answer. Please try again.', 'tinsel-arcade'));
    }
    return ['items_removed' => $removed > 0, 'items_retained' => false, 'messages' => [], 'done' => true];
}

add_filter('wp_privacy_personal_data_exporters', fn($exporters) => $exporters + ['tinsel-arcade' => [
    'exporter_friendly_name' => __('Contest entries', 'tinsel-arcade'),
    'callback' => __NAMESPACE__ . '\export_entries',
]]);

add_filter('wp_privacy_personal_data_erasers', fn($erasers) => $erasers + ['tinsel-arcade' => [
    'eraser_friendly_name' => __('Contest entries', 'tinsel-arcade'),
    'callback' => __NAMESPACE__ . '\erase_entries',
]]);

add_action('admin_init', fn() => wp_add_privacy_policy_content('Tinsel Arcade', wpautop(esc_html(implode("\n\n", [
    __('If you enter a contest, we store the name and the mail address that you give, the time, and a replay of your moves. Your name, your result and the replay may be shown to everybody. Only this site’s editors can read your mail address, which we use to run the contest and to reach its winners.', 'tinsel-arcade'),
    __('To limit abuse, we keep a code made from your IP address for about two days, but not the address itself. We keep an entry until we delete it. You can ask for a copy of your entries, or have them erased.', 'tinsel-arcade'),
])))));
