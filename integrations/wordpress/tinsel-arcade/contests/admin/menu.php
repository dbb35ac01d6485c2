<?php
// The Contests menu, and what its pages share.

namespace TinselArcade;

defined('ABSPATH') || exit;

const CONTESTS_PAGE = 'tinsel-arcade-contests';
const ENTRIES_PAGE = 'tinsel-arcade-entries';

/** Editors and administrators have it, and Authors don't. */
function entries_capability(): string
{
    return (string) apply_filters('tinsel_arcade_entries_capability', 'edit_others_posts');
}

function admin_page_url(string $page, array $query = []): string
{
    return add_query_arg(array_map('rawurlencode', array_filter(compact('page') + $query)), admin_url('admin.php'));
}

function asked(string $name): string
{
    return is_string($_REQUEST[$name] ?? null) ? trim(wp_unslash($_REQUEST[$name])) : '';
}

/** Unlike esc_html, it keeps a name such as `&amp;` as it was typed. */
function as_text(string $text): string
{
    return htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE);
}

function link_to(string $url, string $words, string $class = ''): string
{
    return sprintf('<a href="%s" class="%s">%s</a>', esc_url($url), $class, as_text($words));
}

function status_labels(): array
{
    return ['waiting' => __('Waiting', 'tinsel-arcade'), 'approved' => __('Approved', 'tinsel-arcade'), 'hidden' => __('Hidden', 'tinsel-arcade')];
}

/** How many entries have each status, in one contest or in all. */
function count_entries(int $contest = 0): array
{
    $rows = sql('get_results', 'SELECT status, COUNT(*) AS count FROM ' . entries_table() . ' WHERE %d IN (0, contest) GROUP BY status', $contest);
    return array_map('intval', array_column($rows, 'count', 'status')) + ['waiting' => 0, 'approved' => 0, 'hidden' => 0];
}

/** The rows of all contests by their IDs, newest first. Each has a `name` that tells it from the others. */
function contest_rows(): array
{
    $rows = [];
    $seen = [];
    foreach (sql('get_results', 'SELECT * FROM ' . contests_table() . ' ORDER BY id') as $row) {
        $title = html_entity_decode(wp_strip_all_tags($row->title), ENT_QUOTES | ENT_HTML5) ?: __('Contest', 'tinsel-arcade');
        $seen[$title] = ($seen[$title] ?? 0) + 1;
        $row->name = $title . ($seen[$title] > 1 ? " ({$seen[$title]})" : '');
        $rows[(int) $row->id] = $row;
    }
    return array_reverse($rows, true);
}

function print_notice(string $kind, string $words): void
{
    printf('<div class="notice notice-%s"><p>%s</p></div>', $kind, esc_html($words));
}

function print_page(callable $print): void
{
    echo '<div class="wrap tinsel-arcade-page">';
    try {
        $print();
    } catch (WriteFailure $failure) {
        check_tables();
        print_notice('error', __('The site’s database did not answer. Please try again.', 'tinsel-arcade') . ' ' . $failure->getMessage());
    }
    echo '</div>';
}

function print_heading(string $title, string $links = ''): void
{
    printf('<h1 class="wp-heading-inline">%s</h1> %s<hr class="wp-header-end">', as_text($title), $links);
}

add_action('admin_menu', function (): void {
    $may = entries_capability();
    try {
        $waiting = current_user_can($may) ? (int) sql('get_var', 'SELECT COUNT(*) FROM ' . entries_table() . " WHERE status = 'waiting'") : 0;
    } catch (WriteFailure $failure) {
        $waiting = 0;
    }
    $bubble = $waiting ? sprintf(' <span class="awaiting-mod">%s</span>', number_format_i18n($waiting)) : '';
    [$contests, $entries] = [__('Contests', 'tinsel-arcade'), __('Entries', 'tinsel-arcade')];
    $first = add_menu_page($contests, esc_html($contests) . $bubble, $may, CONTESTS_PAGE, fn() => print_page(__NAMESPACE__ . '\print_contests_page'), 'dashicons-awards', 26);
    add_submenu_page(CONTESTS_PAGE, $contests, esc_html($contests), $may, CONTESTS_PAGE);
    $second = add_submenu_page(CONTESTS_PAGE, $entries, esc_html($entries) . $bubble, $may, ENTRIES_PAGE, fn() => print_page(__NAMESPACE__ . '\print_entries_page'));
    add_action("load-$second", __NAMESPACE__ . '\act_on_entries');
    foreach ([$first, $second] as $page) {
        add_action("admin_print_styles-$page", fn() => wp_enqueue_style('tinsel-arcade-admin', asset_url('contests/admin/admin.css'), [], asset_version('contests/admin/admin.css')));
    }
});

add_action('admin_notices', function (): void {
    if (!has_tables() && current_user_can(entries_capability())) {
        print_notice('error', __('Tinsel Arcade could not create its database tables, so contests take no entries. It will keep trying.', 'tinsel-arcade'));
    }
});

// WordPress says that deleting a plugin deletes its data, so the plugin's own row says otherwise.
add_filter('plugin_row_meta', function ($notes, $file) {
    try {
        $count = $file === plugin_basename(PLUGIN_FILE) ? array_sum(count_entries()) : 0;
    } catch (WriteFailure $failure) {
        $count = 0;
    }
    /* translators: %d is a number of entries. */
    $words = __('Contest entries stored: %d. They stay in the database, with their mail addresses, if you deactivate or delete the plugin.', 'tinsel-arcade');
    return $count ? array_merge($notes, [link_to(admin_page_url(CONTESTS_PAGE), sprintf($words, $count))]) : $notes;
}, 10, 2);
