<?php
// The list of contests.

namespace TinselArcade;

defined('ABSPATH') || exit;

function published_contest_of(object $row): ?array
{
    $contest = published_contests((int) $row->post)[$row->contest_key] ?? null;
    return $contest && $contest['takes_entries'] ? $contest : null;
}

function state_in_words(?array $contest): string
{
    if (!$contest || $contest['problem']) {
        return $contest['problem'] ?? __('Not in a published post', 'tinsel-arcade');
    }
    if (!$contest['last_day']) {
        return __('Open', 'tinsel-arcade');
    }
    /* translators: %s is a date. */
    $words = is_closed($contest) ? __('Closed after %s', 'tinsel-arcade') : __('Open until %s', 'tinsel-arcade');
    return sprintf($words, wp_date(get_option('date_format'), strtotime("{$contest['last_day']} UTC"), new \DateTimeZone('UTC')));
}

/** It is empty for a contest that has gone and left no entries. */
function contest_line(object $row): string
{
    $contest = published_contest_of($row);
    $counts = count_entries((int) $row->id);
    $total = array_sum($counts);
    if (!$contest && !$total) {
        return '';
    }
    $entries = fn(array $query = []) => admin_page_url(ENTRIES_PAGE, ['contest' => $row->id] + $query);
    $links = array_filter([
        link_to($entries(), __('Entries', 'tinsel-arcade')),
        $contest ? link_to(get_permalink((int) $row->post), __('View', 'tinsel-arcade')) : '',
        $total ? link_to($entries(['action' => 'delete', 'all' => 1]), __('Delete all entries', 'tinsel-arcade'), 'tinsel-arcade-delete') : '',
    ]);
    $cell = fn(string $label, string $html) => sprintf('<td data-label="%s">%s</td>', esc_attr($label), $html);
    return sprintf('<tr><td><strong>%s</strong><br>%s</td>', as_text($row->name), implode(' | ', $links))
        . $cell(__('Status', 'tinsel-arcade'), as_text(state_in_words($contest)))
        . $cell(__('Entries', 'tinsel-arcade'), number_format_i18n($total))
        . $cell(__('Waiting', 'tinsel-arcade'), $counts['waiting'] ? link_to($entries(['status' => 'waiting']), number_format_i18n($counts['waiting'])) : '0')
        . sprintf('<td>%s</td></tr>', link_to(desk_url((int) $row->id), __('Results and draw', 'tinsel-arcade'), 'button'));
}

function print_contests_page(): void
{
    $rows = contest_rows();
    if (isset($rows[(int) asked('desk')])) {
        print_desk($rows[(int) asked('desk')]);
        return;
    }
    print_heading(__('Contests', 'tinsel-arcade'));
    $lines = implode('', array_map(__NAMESPACE__ . '\contest_line', $rows));
    if (!$lines) {
        printf('<p>%s</p>', esc_html__('There is no contest yet. Add the Leaderboard block to a post or a page, and publish it.', 'tinsel-arcade'));
        return;
    }
    $heads = [__('Contest', 'tinsel-arcade'), __('Status', 'tinsel-arcade'), __('Entries', 'tinsel-arcade'), __('Waiting', 'tinsel-arcade')];
    printf(
        '<p>%s</p><table class="widefat striped tinsel-arcade-contests"><thead><tr>%s<td></td></tr></thead><tbody>%s</tbody></table>',
        esc_html__('A replay proves that the moves give the result, but not that a person made them or how long they really took. Give any prize of value by a draw.', 'tinsel-arcade'),
        implode('', array_map(fn($head) => '<th scope="col">' . esc_html($head) . '</th>', $heads)),
        $lines
    );
}
