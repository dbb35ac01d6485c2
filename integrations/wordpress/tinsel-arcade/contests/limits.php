<?php
// How much a contest takes, and from whom.

namespace TinselArcade;

defined('ABSPATH') || exit;

const LIMITS = [
    'replay_length' => 100000,
    // A whole school can be behind one IP address.
    'rate' => 300,
    'rate_seconds' => 600,
    'per_address' => 5,
    'entries' => 10000,
    // With the names, that is within the 20 MB that a leaderboard reads.
    'total_length' => 16000000,
];

function limits_of(int $post): array
{
    return array_map('intval', (array) apply_filters('tinsel_arcade_entry_limits', LIMITS, $post) + LIMITS);
}

/** Stands for the visitor's network. Its key is the site's salt, which is normally not in the database. */
function sender(): string
{
    $address = (string) apply_filters('tinsel_arcade_visitor_ip', $_SERVER['REMOTE_ADDR'] ?? '');
    $bytes = filter_var($address, FILTER_VALIDATE_IP) ? inet_pton($address) : $address;
    // One IPv6 connection has a whole /64 to choose from.
    $is_ipv6 = strlen($bytes) === 16 && strpos($bytes, "\0\0\0\0\0\0\0\0") !== 0;
    return wp_hash('tinsel-arcade sender ' . ($is_ipv6 ? substr($bytes, 0, 8) : $bytes));
}

/** The same for Anna@example.org and anna+2@example.org. */
function mailbox_of(string $email): string
{
    return md5(preg_replace('/(?<=.)\+[^@]*/', '', strtolower($email)));
}

function database_time(int $time): string
{
    return gmdate('Y-m-d H:i:s', $time);
}

function check_limits(int $contest, array $entry, array $limits): void
{
    $used = sql(
        'get_row',
        'SELECT COUNT(*) AS entries, SUM(size) AS length, SUM(mailbox = %s) AS own, SUM(sender = %s AND received > %s) AS lately
        FROM ' . entries_table() . ' WHERE contest = %d',
        ...[mailbox_of($entry['email']), sender(), database_time(now() - $limits['rate_seconds']), $contest]
    );
    if ($used->entries >= $limits['entries'] || $used->length + strlen($entry['replay']) > $limits['total_length']) {
        throw new Refusal('full', 409, __('This contest is full.', 'tinsel-arcade'));
    }
    if ((int) $used->lately >= $limits['rate']) {
        throw new Refusal('too-fast', 429, __('Too many entries have come from your network. Try again in a few minutes.', 'tinsel-arcade'));
    }
    if ((int) $used->own >= $limits['per_address']) {
        /* translators: %d is a number of entries. */
        throw new Refusal('too-many', 409, sprintf(__('This mail address has used its entries. The limit is %d.', 'tinsel-arcade'), $limits['per_address']));
    }
}

/** Only the rate needs them. */
function forget_senders(): void
{
    $before = database_time(now() - DAY_IN_SECONDS);
    try {
        sql('query', 'UPDATE ' . entries_table() . " SET sender = '' WHERE sender > '' AND received < %s", $before);
    } catch (WriteFailure $failure) {
        // Tomorrow's run does it.
    }
}

// WordPress runs this daily, to empty its trash.
add_action('wp_scheduled_delete', __NAMESPACE__ . '\forget_senders');
