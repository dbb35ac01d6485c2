<?php
// The entries, in WordPress's own kind of list.

namespace TinselArcade;

defined('ABSPATH') || exit;

class EntriesTable extends \WP_List_Table
{
    private const PER_PAGE = 100;
    private array $contests;

    public function __construct()
    {
        parent::__construct(['plural' => 'tinsel-arcade-entries']);
        $this->contests = contest_rows();
    }

    public function prepare_items(): void
    {
        $like = '%' . $GLOBALS['wpdb']->esc_like(asked('s')) . '%';
        $from = 'FROM ' . entries_table() . " WHERE %d IN (0, contest) AND %s IN ('', status) AND (name LIKE %s OR email LIKE %s)";
        $values = [asked('contest'), asked('status'), $like, $like];
        $total = (int) sql('get_var', "SELECT COUNT(*) $from", ...$values);
        // Approving the last page's entries leaves no such page.
        $pages = max(1, (int) ceil($total / self::PER_PAGE));
        $_REQUEST['paged'] = (string) min($pages, $this->get_pagenum());
        $this->set_pagination_args(['total_items' => $total, 'per_page' => self::PER_PAGE, 'total_pages' => $pages]);
        $query = "SELECT id, contest, status, received, name, email $from ORDER BY id DESC LIMIT %d OFFSET %d";
        $this->items = sql('get_results', $query, ...$values, ...[self::PER_PAGE, ($this->get_pagenum() - 1) * self::PER_PAGE]);
        $this->_column_headers = [$this->get_columns(), [], [], 'name'];
    }

    public function get_columns(): array
    {
        return [
            'cb' => '<input type="checkbox">',
            'name' => esc_html__('Name', 'tinsel-arcade'),
            'status' => esc_html__('Status', 'tinsel-arcade'),
            'email' => esc_html__('Mail address', 'tinsel-arcade'),
            'contest' => esc_html__('Contest', 'tinsel-arcade'),
            'received' => esc_html__('Received', 'tinsel-arcade'),
        ];
    }

    public function no_items(): void
    {
        echo esc_html__('No entries.', 'tinsel-arcade');
    }

    protected function get_bulk_actions(): array
    {
        return ['approve' => __('Approve', 'tinsel-arcade'), 'hide' => __('Hide', 'tinsel-arcade'), 'delete' => __('Delete', 'tinsel-arcade')];
    }

    protected function get_views(): array
    {
        $counts = count_entries((int) asked('contest'));
        $views = [];
        foreach (['' => __('All', 'tinsel-arcade')] + status_labels() as $status => $label) {
            $views[$status ?: 'all'] = sprintf(
                '<a href="%s"%s>%s <span class="count">(%s)</span></a>',
                esc_url(entries_url(['status' => $status, 'paged' => '', 's' => ''])),
                asked('status') === $status ? ' class="current" aria-current="page"' : '',
                esc_html($label),
                number_format_i18n($counts[$status] ?? array_sum($counts))
            );
        }
        return $views;
    }

    protected function extra_tablenav($which): void
    {
        if ($which !== 'top') {
            return;
        }
        $options = sprintf('<option value="">%s</option>', esc_html__('All contests', 'tinsel-arcade'));
        foreach ($this->contests as $id => $row) {
            $options .= sprintf('<option value="%d"%s>%s</option>', $id, selected($id, (int) asked('contest'), false), as_text($row->name));
        }
        printf(
            '<div class="alignleft actions"><select name="contest" aria-label="%s">%s</select>%s</div>',
            esc_attr__('Contest', 'tinsel-arcade'),
            $options,
            get_submit_button(__('Filter', 'tinsel-arcade'), '', 'filter_action', false)
        );
    }

    protected function column_cb($entry): string
    {
        return sprintf('<input type="checkbox" name="entries[]" value="%d" aria-label="%s">', $entry->id, as_text($entry->name));
    }

    protected function column_name(object $entry): string
    {
        $links = [];
        foreach ($this->get_bulk_actions() as $action => $label) {
            if ((NEW_STATUS[$action] ?? '') !== $entry->status) {
                // The stylesheet of the comments' list would hide a class named `approve`.
                $key = $action === 'delete' ? $action : "tinsel-arcade-$action";
                $links[$key] = link_to(entries_url(['action' => $action, 'entries' => $entry->id, '_wpnonce' => wp_create_nonce(ENTRIES_NONCE)]), $label);
            }
        }
        return '<strong><bdi>' . as_text($entry->name) . '</bdi></strong>' . $this->row_actions($links, true);
    }

    /** Those of `column_name` come with the button that opens a row on a phone. */
    protected function handle_row_actions($entry, $column, $primary): string
    {
        return '';
    }

    protected function column_status(object $entry): string
    {
        return sprintf('<span class="tinsel-arcade-status is-%s">%s</span>', esc_attr($entry->status), esc_html(status_labels()[$entry->status] ?? ''));
    }

    protected function column_email(object $entry): string
    {
        return as_text($entry->email);
    }

    protected function column_contest(object $entry): string
    {
        return as_text($this->contests[$entry->contest]->name ?? '');
    }

    protected function column_received(object $entry): string
    {
        return esc_html(wp_date(get_option('date_format') . ' ' . get_option('time_format'), strtotime("$entry->received UTC")));
    }
}
