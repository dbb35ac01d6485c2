<?php
// Stores an entry once. The table's unique key sees to that, and a lock makes the limits exact when requests race.

namespace TinselArcade;

defined('ABSPATH') || exit;

const LOCK_SECONDS = 15;
const MOST_MISSES = 10;

/** Not a transaction, which a MyISAM table would ignore. The lock also goes when the connection does. */
function with_lock(int $contest, callable $act)
{
    $name = 'tinsel-' . md5(DB_NAME . entries_table() . $contest);
    try {
        $answer = sql('get_var', 'SELECT GET_LOCK(%s, %d)', $name, LOCK_SECONDS);
    } catch (WriteFailure $failure) {
        // Some clusters have no such locks. A limit may then be passed by a few.
        return $act();
    }
    if ($answer === '0') {
        throw new WriteFailure();
    }
    try {
        return $act();
    } finally {
        $GLOBALS['wpdb']->query($GLOBALS['wpdb']->prepare('SELECT RELEASE_LOCK(%s)', $name));
    }
}

/** The status of the entry that this one repeats, or null if its replay is new. */
function status_of_repeat(int $contest, array $entry): ?string
{
    $table = entries_table();
    $stored = sql('get_row', "SELECT id, status, name, mailbox, misses FROM $table WHERE contest = %d AND replay_hash = %s", $contest, hash('sha256', $entry['replay']));
    if (!$stored) {
        return null;
    }
    // A replay is public, so the answer would confirm a guess at its sender's address. After a few, only the name counts.
    if ($stored->misses < MOST_MISSES ? $stored->mailbox === mailbox_of($entry['email']) : $stored->name === $entry['name']) {
        return $stored->status;
    }
    sql('query', "UPDATE $table SET misses = misses + 1 WHERE id = %d AND misses < %d", $stored->id, MOST_MISSES);
    throw new Refusal('taken', 409, __('Somebody else has already entered this game.', 'tinsel-arcade'));
}

function check_new_entry(array $contest, array $entry): void
{
    if ($contest['problem']) {
        throw new Refusal('not-set-up', 409, $contest['problem']);
    }
    if (is_closed($contest)) {
        throw new Refusal('closed', 403, __('This contest has closed.', 'tinsel-arcade'));
    }
    check_replay($entry['replay'], $contest['tag']);
    if (stripos($entry['name'], $entry['email']) !== false) {
        throw new Refusal('address-in-name', 400, __('Your name is shown to everybody, so leave your mail address out of it.', 'tinsel-arcade'));
    }
}

function insert_entry(int $contest, array $entry, string $status): void
{
    sql(
        'query',
        'INSERT INTO ' . entries_table() . ' (contest, status, received, name, email, mailbox, sender, size, replay_hash, replay)
        VALUES (%d, %s, %s, %s, %s, %s, %s, %d, %s, %s) ON DUPLICATE KEY UPDATE id = id',
        ...[$contest, $status, database_time(now()), $entry['name'], $entry['email'], mailbox_of($entry['email']), sender()],
        ...[strlen($entry['replay']), hash('sha256', $entry['replay']), $entry['replay']]
    );
}

/** Returns the entry's status, as read back from the table. A repeat succeeds, whatever has closed or filled since. */
function enter(array $contest, array $entry): string
{
    $id = $contest['tag'] ? register_contest($contest) : (int) (contest_row($contest)->id ?? 0);
    return with_lock($id, function () use ($contest, $entry, $id): string {
        $status = status_of_repeat($id, $entry);
        if ($status === null) {
            check_new_entry($contest, $entry);
            check_limits($id, $entry, limits_of($contest['post']));
            insert_entry($id, $entry, $contest['needs_approval'] ? 'waiting' : 'approved');
            $status = status_of_repeat($id, $entry);
        }
        if ($status === null) {
            throw new WriteFailure();
        }
        return $status;
    });
}
