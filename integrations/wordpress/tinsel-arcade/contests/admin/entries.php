<?php
// The page that approves, hides and deletes entries.

namespace TinselArcade;

defined('ABSPATH') || exit;

/** The list table makes its nonce from this. */
const ENTRIES_NONCE = 'bulk-tinsel-arcade-entries';
const NEW_STATUS = ['approve' => 'approved', 'hide' => 'hidden'];

/** The list, with the filters and the page that it has now. */
function entries_url(array $query = []): string
{
    $kept = ['contest', 'status', 's', 'paged'];
    return admin_page_url(ENTRIES_PAGE, $query + array_combine($kept, array_map(__NAMESPACE__ . '\asked', $kept)));
}

/** With commas between. The list's form sends an array, and a link sends such a text. */
function ticked_ids(): string
{
    return implode(',', wp_parse_id_list(implode(',', array_filter((array) ($_REQUEST['entries'] ?? []), 'is_string'))));
}

/** A condition for the entries that were ticked, or for all of a contest's up to the `last` that the owner was told of. */
function chosen_entries(): string
{
    if (asked('all')) {
        return sprintf('contest = %d', asked('contest')) . (asked('last') ? sprintf(' AND id <= %d', asked('last')) : '');
    }
    return sprintf('id IN (%s)', ticked_ids() ?: '0');
}

/** Filter is in the same form as the choice of a bulk action, and must not carry that out. */
function chosen_action(): string
{
    return asked('filter_action') ? '' : asked('action');
}

function act_on_entries(): void
{
    $action = chosen_action();
    if (!isset(NEW_STATUS[$action]) && !($action === 'delete' && isset($_POST['confirmed']))) {
        return;
    }
    check_admin_referer(ENTRIES_NONCE);
    try {
        $count = $action === 'delete'
            ? sql('query', 'DELETE FROM ' . entries_table() . ' WHERE ' . chosen_entries())
            : sql('query', 'UPDATE ' . entries_table() . ' SET status = %s WHERE ' . chosen_entries(), NEW_STATUS[$action]);
    } catch (WriteFailure $failure) {
        wp_die(esc_html__('The site’s database did not answer. Please try again.', 'tinsel-arcade'), '', ['response' => 503, 'back_link' => true]);
    }
    wp_safe_redirect(entries_url(['tinsel-done' => "$action-$count"]));
    exit;
}

add_filter('removable_query_args', fn($names) => array_merge($names, ['tinsel-done']));

/** Returns whether there was anything to ask about. */
function print_confirmation(): bool
{
    $chosen = sql('get_row', 'SELECT COUNT(*) AS count, MAX(id) AS last FROM ' . entries_table() . ' WHERE ' . chosen_entries());
    if (!$chosen->count) {
        return false;
    }
    $names = sql('get_col', 'SELECT name FROM ' . entries_table() . ' WHERE ' . chosen_entries() . ' ORDER BY id DESC LIMIT 10');
    $fields = asked('all') ? ['all' => 1, 'last' => $chosen->last] : ['entries' => ticked_ids()];
    print_heading(__('Delete entries', 'tinsel-arcade'));
    printf(
        '<form method="post" action="%s">%s<p>%s</p><ul class="ul-disc">%s</ul><p>%s %s</p></form>',
        esc_url(entries_url(['action' => 'delete'] + $fields)),
        wp_nonce_field(ENTRIES_NONCE, '_wpnonce', false, false),
        /* translators: %d is a number of entries. */
        esc_html(sprintf(__('Entries to delete: %d. Their names, mail addresses and replays can’t be brought back.', 'tinsel-arcade'), $chosen->count)),
        implode('', array_map(fn($name) => '<li><bdi>' . as_text($name) . '</bdi></li>', $chosen->count > 10 ? [...$names, '…'] : $names)),
        get_submit_button(__('Delete for good', 'tinsel-arcade'), 'primary', 'confirmed', false),
        link_to(entries_url(), __('Cancel', 'tinsel-arcade'), 'button')
    );
    return true;
}

function print_outcome(): void
{
    [$action, $count] = explode('-', asked('tinsel-done') . '-');
    /* translators: %d is a number of entries. */
    $outcomes = ['approve' => __('Entries approved: %d', 'tinsel-arcade'), 'hide' => __('Entries hidden: %d', 'tinsel-arcade'), 'delete' => __('Entries deleted: %d', 'tinsel-arcade')];
    if (isset($outcomes[$action])) {
        print_notice('success', sprintf($outcomes[$action], $count));
    }
}

function print_entries_page(): void
{
    if (chosen_action() === 'delete' && print_confirmation()) {
        return;
    }
    require_once __DIR__ . '/entries-table.php';
    $table = new EntriesTable();
    $table->prepare_items();
    $contest = (int) asked('contest');
    print_heading(__('Entries', 'tinsel-arcade'), $contest ? link_to(desk_url($contest), __('Results and draw', 'tinsel-arcade'), 'page-title-action') : '');
    print_outcome();
    printf('<p>%s</p>', esc_html__('Only approved entries are on the leaderboard. Waiting and hidden ones still count in the results and the draw.', 'tinsel-arcade'));
    $table->views();
    printf('<form method="get"><input type="hidden" name="page" value="%s"><input type="hidden" name="status" value="%s">', ENTRIES_PAGE, esc_attr(asked('status')));
    $table->search_box(__('Search', 'tinsel-arcade'), 'entries');
    $table->display();
    echo '</form>';
}
