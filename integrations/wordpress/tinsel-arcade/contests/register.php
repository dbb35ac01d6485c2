<?php
// Each contest's row. It keeps the title and the game, so that the desk works after the post has gone.

namespace TinselArcade;

defined('ABSPATH') || exit;

function contest_row(array $contest): ?object
{
    return sql('get_row', 'SELECT * FROM ' . contests_table() . ' WHERE post = %d AND contest_key = %s', $contest['post'], $contest['key']);
}

/** Returns the row's ID. */
function register_contest(array $contest): int
{
    $title = get_post_field('post_title', $contest['post'], 'raw');
    $game = wp_json_encode(['tag' => $contest['tag'], 'attributes' => (object) $contest['game']]);
    $row = contest_row($contest);
    if ($row && $row->title === $title && $row->game === $game) {
        return (int) $row->id;
    }
    sql(
        'query',
        'INSERT INTO ' . contests_table() . ' (post, contest_key, title, game) VALUES (%d, %s, %s, %s) ON DUPLICATE KEY UPDATE title = %s, game = %s',
        ...[$contest['post'], $contest['key'], $title, $game, $title, $game]
    );
    return (int) contest_row($contest)->id;
}

add_action('save_post', function ($post): void {
    try {
        foreach (published_contests((int) $post) as $contest) {
            if ($contest['tag'] && $contest['takes_entries']) {
                register_contest($contest);
            }
        }
    } catch (WriteFailure $failure) {
        // Its first entry registers it too.
    }
});
