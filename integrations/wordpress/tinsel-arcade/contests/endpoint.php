<?php
// One address is a leaderboard's `src` and its `action`. It is an ordinary address of the site, because many sites
// close the REST API to visitors. It takes no nonce, which a cached page would outlive, and acts for no user.

namespace TinselArcade;

defined('ABSPATH') || exit;

const CONTEST_PARAMETER = 'tinsel-arcade-contest';
const ROWS_AT_ONCE = 200;

/** Without a host, so it stays on the visitor's own if the site has several. */
function contest_url(array $contest): string
{
    return wp_make_link_relative(add_query_arg(CONTEST_PARAMETER, "{$contest['post']}-{$contest['key']}", home_url('/')));
}

function requested_contest(string $name): array
{
    $contest = preg_match('/^(\d{1,18})-([\da-f]{16})$/D', $name, $parts) ? published_contests((int) $parts[1])[$parts[2]] ?? null : null;
    if (!$contest || !$contest['takes_entries'] || post_password_required($contest['post'])) {
        throw new Refusal('no-contest', 404, __('This contest is not published, so it takes no entries.', 'tinsel-arcade'));
    }
    return $contest;
}

/** A contest's entries as a JSON array, oldest first. They are read a few at a time, to spare a small host's memory. */
function entries_json(int $contest, bool $is_approved_only, callable $describe): string
{
    $query = 'SELECT id, status, received, name, email, replay FROM ' . entries_table() . ' WHERE contest = %d AND id > %d'
        . ($is_approved_only ? " AND status = 'approved'" : '') . ' ORDER BY id LIMIT ' . ROWS_AT_ONCE;
    $json = '';
    for ($after = 0; $rows = sql('get_results', $query, $contest, $after); $after = end($rows)->id) {
        foreach ($rows as $row) {
            $json .= ($json === '' ? '' : ',') . wp_json_encode($describe($row), JSON_UNESCAPED_UNICODE);
        }
    }
    return "[$json]";
}

function public_list(array $contest): string
{
    $entries = entries_json((int) (contest_row($contest)->id ?? 0), true, fn($row) => ['name' => $row->name, 'replay' => $row->replay]);
    return sprintf('{"version":1,"closed":%s,"entries":%s}', wp_json_encode(is_closed($contest)), $entries);
}

function take_entry(array $contest): string
{
    check_length(posted_replay(), limits_of($contest['post'])['replay_length']);
    return wp_json_encode(['pending' => enter($contest, posted_entry()) !== 'approved']);
}

/** Gives the JSON and the status. */
function answer_contest(string $name): array
{
    try {
        $contest = requested_contest($name);
        return [($_SERVER['REQUEST_METHOD'] ?? '') === 'POST' ? take_entry($contest) : public_list($contest), 200];
    } catch (WriteFailure $failure) {
        check_tables();
        $refusal = new Refusal('unavailable', 503, __('The site’s database did not answer. Please try again.', 'tinsel-arcade'));
    } catch (Refusal $refusal) {
        // It is worded below.
    }
    return [wp_json_encode(['code' => $refusal->reason, 'message' => $refusal->getMessage()]), $refusal->getCode()];
}

function send_uncached(string $json, int $status): void
{
    // Page caches go by one or another of these.
    defined('DONOTCACHEPAGE') || define('DONOTCACHEPAGE', true);
    nocache_headers();
    header('Cache-Control: no-store, no-cache, must-revalidate, max-age=0, private');
    header('X-LiteSpeed-Cache-Control: no-cache');
    header('X-Accel-Expires: 0');
    header('X-Robots-Tag: noindex');
    header('Content-Type: application/json; charset=utf-8');
    send_nosniff_header();
    status_header($status);
    echo $json;
    exit;
}

add_action('wp_loaded', function (): void {
    if (is_string($_GET[CONTEST_PARAMETER] ?? null)) {
        send_uncached(...answer_contest($_GET[CONTEST_PARAMETER]));
    }
}, PHP_INT_MAX);
