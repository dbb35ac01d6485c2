<?php
// The two tables. docs/formats.md describes them. Nothing drops them, so no entry goes with the plugin.

namespace TinselArcade;

defined('ABSPATH') || exit;

const TABLES_VERSION = 1;
const TABLES_OPTION = 'tinsel_arcade_tables';

function contests_table(): string
{
    return $GLOBALS['wpdb']->prefix . 'tinsel_arcade_contests';
}

function entries_table(): string
{
    return $GLOBALS['wpdb']->prefix . 'tinsel_arcade_entries';
}

/** Runs one of wpdb's methods. That gives nothing on a failure, which must never pass for an empty list. */
function sql(string $method, string $query, ...$values)
{
    global $wpdb;
    $was_quiet = $wpdb->suppress_errors();
    $result = $wpdb->$method($values ? $wpdb->prepare($query, ...$values) : $query);
    $wpdb->suppress_errors($was_quiet);
    if ($result === false || $wpdb->last_error) {
        throw new WriteFailure($wpdb->last_error);
    }
    return $result;
}

function create_tables(): void
{
    global $wpdb;
    require_once ABSPATH . 'wp-admin/includes/upgrade.php';
    [$contests, $entries, $charset] = [contests_table(), entries_table(), $wpdb->get_charset_collate()];
    $was_quiet = $wpdb->suppress_errors();
    dbDelta([
        "CREATE TABLE $contests (
            id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
            post bigint(20) unsigned NOT NULL,
            contest_key char(16) NOT NULL,
            title text NOT NULL,
            game longtext NOT NULL,
            PRIMARY KEY  (id),
            UNIQUE KEY place (post,contest_key)
        ) $charset",
        "CREATE TABLE $entries (
            id bigint(20) unsigned NOT NULL AUTO_INCREMENT,
            contest bigint(20) unsigned NOT NULL,
            status varchar(10) NOT NULL,
            received datetime NOT NULL,
            name varchar(40) NOT NULL,
            email varchar(254) NOT NULL,
            mailbox char(32) NOT NULL,
            sender char(32) NOT NULL,
            misses int(10) unsigned NOT NULL DEFAULT 0,
            size int(10) unsigned NOT NULL,
            replay_hash char(64) NOT NULL,
            replay mediumtext NOT NULL,
            PRIMARY KEY  (id),
            UNIQUE KEY once (contest,replay_hash),
            KEY limits (contest,mailbox,sender,received,size),
            KEY status (status,contest),
            KEY sender (sender,received)
        ) $charset",
    ]);
    $wpdb->suppress_errors($was_quiet);
    try {
        sql('query', "SELECT 1 FROM $contests, $entries LIMIT 1");
        update_option(TABLES_OPTION, max(TABLES_VERSION, (int) get_option(TABLES_OPTION)));
    } catch (WriteFailure $failure) {
        set_transient('tinsel_arcade_tables_failed', true, MINUTE_IN_SECONDS);
    }
}

function has_tables(): bool
{
    return (int) get_option(TABLES_OPTION) >= TABLES_VERSION;
}

/** A site may have been moved without our tables. The next request then makes them. */
function check_tables(): void
{
    try {
        sql('query', sprintf('SELECT 1 FROM %s, %s LIMIT 1', contests_table(), entries_table()));
    } catch (WriteFailure $failure) {
        delete_option(TABLES_OPTION);
    }
}

register_activation_hook(PLUGIN_FILE, fn($is_network_wide) => on_each_site((bool) $is_network_wide, __NAMESPACE__ . '\create_tables'));

// An update runs no activation hook.
add_action('wp_loaded', function (): void {
    if (!has_tables() && !get_transient('tinsel_arcade_tables_failed')) {
        create_tables();
    }
}, 0);

// A site that is removed from a network takes its entries with it.
add_filter('wpmu_drop_tables', function ($tables, $site) {
    $prefix = $GLOBALS['wpdb']->get_blog_prefix($site);
    return array_merge($tables, ["{$prefix}tinsel_arcade_contests", "{$prefix}tinsel_arcade_entries"]);
}, 10, 2);
